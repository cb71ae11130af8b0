import { passwordStrength } from './password-strength';

test.each([
  ['duppy1', 'weak'],
  ['Password123456', 'weak'],
  ['abababababababababababab', 'weak'],
  ['rollingcalf77', 'fair'],
  ['salt rice and moonlight', 'strong'],
])('%s is %s', (password, strength) => expect(passwordStrength(password)).toBe(strength));
