import * as transfer from './transfer';

/** Everything that the page can call in the worker. */
export const api = { ...transfer };
