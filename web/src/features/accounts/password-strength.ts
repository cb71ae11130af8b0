export type Strength = 'weak' | 'fair' | 'strong';

const ALPHABETS: [RegExp, number][] = [
  [/[a-z]/, 26],
  [/[A-Z]/, 26],
  [/\d/, 10],
  [/[^a-zA-Z\d]/, 33],
];
const FIRST_GUESSES =
  /passw[o0]rd|qwerty\w*|azerty\w*|letmein|iloveyou|abcd\w*|0?1234\d*|cotton ?tree/gi;
const REPEATS = /(.+?)\1+/gu;

/** A hint and never a rule, so a rough estimate serves where a dictionary would cost 400 kB. */
export function passwordStrength(password: string): Strength {
  const alphabetSize = ALPHABETS.filter(([letters]) => letters.test(password)).reduce(
    (sum, [, size]) => sum + size,
    1,
  );
  const unpredictable = password.slice(0, 64).replace(FIRST_GUESSES, '.').replace(REPEATS, '$1');
  const bits = unpredictable.length * Math.log2(alphabetSize);
  if (bits < 50) return 'weak';
  return bits < 75 ? 'fair' : 'strong';
}
