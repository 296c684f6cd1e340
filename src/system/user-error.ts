/** A mistake of the user's. The command line prints its message alone, with no stack trace. */
export class UserError extends Error {}
