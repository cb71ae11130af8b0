declare module 'fs-native-extensions' {
  /** Takes an exclusive operating-system lock on an open file, or returns false if one is held. */
  export function tryLock(fileDescriptor: number): boolean;
}
