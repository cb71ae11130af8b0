/** A problem that the site's operator can fix. Commands print its message with no stack trace. */
export class OperatorError extends Error {}
