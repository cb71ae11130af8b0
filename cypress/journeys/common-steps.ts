import type { Step } from './step';

export const PASSWORD = 'salt rice and moonlight';

export const press = (name: string): Step => ({ do: 'click', role: 'button', name });
export const follow = (name: string): Step => ({ do: 'click', role: 'link', name });
export const fill = (label: string, value: string): Step => ({ do: 'fill', label, value });
export const see = (text: string): Step => ({ do: 'see', text });

export function signedUpAs(name: string): Step {
  const input = `{ email: "${name}@example.com", password: "${PASSWORD}" }`;
  return { do: 'graphql', query: `mutation { signUp(input: ${input}) { user { id } } }` };
}

/** From the wizard's first step to its last. */
export const chooseAMystic: Step[] = [
  { do: 'click', role: 'radio', name: 'Mystic' },
  press('Next'),
  { do: 'click', role: 'checkbox', name: 'Salt Line' },
  { do: 'click', role: 'checkbox', name: 'Scatter Rice' },
  press('Next'),
  { do: 'click', role: 'radio', name: 'Supernatural' },
  press('Next'),
];

export function finishAs(name: string): Step[] {
  return [fill('Character Name', name), press('Create Character')];
}
