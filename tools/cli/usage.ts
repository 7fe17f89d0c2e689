/** The command line is wrong, not the input. */
export class UsageError extends Error {}
