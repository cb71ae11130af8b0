// Load this into a server's process with -r. It makes the disk fail as DISK_FAULT says.
import fs from 'node:fs';

const { DISK_FAULT, DISK_FAULT_SWITCH = '' } = process.env;
const { fsyncSync, openSync, writeSync } = fs;
const paths = new Map<number, string>();

function failure(code: string): Error {
  return Object.assign(new Error(code), { code });
}

/** A fault begins when the test creates the file that DISK_FAULT_SWITCH names. */
function isOn(fault: string): boolean {
  return DISK_FAULT === fault && fs.existsSync(DISK_FAULT_SWITCH);
}

fs.openSync = (file, ...rest): number => {
  const descriptor = openSync(file, ...rest);
  paths.set(descriptor, String(file));
  return descriptor;
};

fs.fsyncSync = (descriptor): void => {
  if (isOn('failing sync')) throw failure('EIO');
  fsyncSync(descriptor);
};

fs.writeSync = (descriptor: number, ...rest: unknown[]): number => {
  const isNewWalFile = paths.get(descriptor)?.includes('xlogtemp');
  if (isNewWalFile && isOn('full')) throw failure('ENOSPC');
  // PostgreSQL aborts on any error here, and our disk code has no special case for ENXIO.
  if (isNewWalFile && isOn('strange')) throw failure('ENXIO');
  return Reflect.apply(writeSync, fs, [descriptor, ...rest]) as number;
};
