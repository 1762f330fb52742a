/** Something wrong with what was typed or named on the command line. It exits with code 2. */
export class UsageError extends Error {}
