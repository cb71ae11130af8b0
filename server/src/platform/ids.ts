const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** PostgreSQL rejects a malformed UUID with an error; callers treat one as simply not found. */
export function isUuid(id: string): boolean {
  return UUID.test(id);
}
