import { dictionary } from '@zxcvbn-ts/language-common';

/** The library's list lacks this site's name, and simple patterns such as those below. */
const ALSO_COMMON = ['cottontree', 'cotton tree', 'cotton-tree'];
const RUNS = ['01234567890123456789', 'abcdefghijklmnopqrstuvwxyz', 'qwertyuiop', 'asdfghjkl'];
const SHORT_PART_REPEATED = /^(.{0,3})\1*$/su;

const commonPasswords = new Set([...dictionary['passwords-common'], ...ALSO_COMMON]);

function isRun(text: string): boolean {
  const backwards = Array.from(text).reverse().join('');
  return RUNS.some((run) => run.includes(text) || run.includes(backwards));
}

/** Checks whether an attacker would try this password early. Case and outer spaces are ignored. */
export function isCommonPassword(password: string): boolean {
  const text = password.normalize('NFKC').trim().toLowerCase();
  return commonPasswords.has(text) || SHORT_PART_REPEATED.test(text) || isRun(text);
}
