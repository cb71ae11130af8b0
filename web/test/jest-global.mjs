// Jest gives ES modules no `jest` global, which the server's tests and the types both have.
globalThis.jest = import.meta.jest;
