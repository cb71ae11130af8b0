/** One named part of a sum. A number that is kept as its modifiers can show where it comes from. */
export interface Modifier<Source extends string = string> {
  source: Source;
  amount: number;
}

export function totalOf(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((total, { amount }) => total + amount, 0);
}
