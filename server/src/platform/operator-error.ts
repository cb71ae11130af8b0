/** A fault that whoever runs the site can mend. Commands print its message with no stack trace. */
export class OperatorError extends Error {}
