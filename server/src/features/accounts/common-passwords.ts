import { dictionary } from '@zxcvbn-ts/language-common';

/** The library's list lacks this site's name, and simple patterns such as those below. */
const ALSO_COMMON = ['cottontree', 'cotton tree', 'cotton-tree'];
const SEQUENCES = ['01234567890123456789', 'abcdefghijklmnopqrstuvwxyz', 'qwertyuiop', 'asdfghjkl'];
const SHORT_PART_REPEATED = /^(.{0,3})\1*$/su;

const commonPasswords = new Set([...dictionary['passwords-common'], ...ALSO_COMMON]);

function isSequence(text: string): boolean {
  const backwards = Array.from(text).reverse().join('');
  return SEQUENCES.some((sequence) => sequence.includes(text) || sequence.includes(backwards));
}

/** Checks whether an attacker would try this password early. Case and outer spaces are ignored. */
export function isCommonPassword(password: string): boolean {
  const text = password.normalize('NFKC').trim().toLowerCase();
  return commonPasswords.has(text) || SHORT_PART_REPEATED.test(text) || isSequence(text);
}
