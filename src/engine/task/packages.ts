/** Debian's rule for a name, which also keeps it from reading as an option or as shell syntax. */
export const PACKAGE_LIST = /^[a-z0-9][a-z0-9+.-]+( [a-z0-9][a-z0-9+.-]+)*$/;
