interface Part {
  name: string;
  amount: number;
}

function formatAmount(amount: number, isPool: boolean): string {
  const size = `${Math.abs(amount)}${isPool ? 'd6' : ''}`;
  return `${amount < 0 ? '−' : '+'}${size}`;
}

/** Writes a bonus as "+2 MAGIC +1 Fasting", and a pool as "3d6 MAGIC +1d6 Fasting". */
export function formatParts(parts: readonly Part[], { isPool = false } = {}): string {
  const terms = parts.map(({ name, amount }) => `${formatAmount(amount, isPool)}\u00a0${name}`);
  const sum = terms.map((term) => term.trim()).join(' ');
  return isPool ? sum.replace(/^\+/, '') : sum;
}
