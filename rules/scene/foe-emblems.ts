/** Every page loads these names, so they are kept apart from the rest of the scene's rules. */
export const FOE_EMBLEMS = [
  'floating-ghost',
  'charging-bull',
  'hanging-spider',
  'mermaid',
  'barn-owl',
  'horse-head',
  'bandit',
  'hooded-figure',
] as const;
