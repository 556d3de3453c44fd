import { InputError, messageOf } from '../../engine/base/errors';
import { LimitError } from '../../engine/base/limits';

const OWN_FAULT =
  'Checksmith ran into a fault of its own, and your work is kept. Please report it, with what the browser’s console shows.';

/** Only messages that were written for the author reach the page. Any other exception goes to the console. */
export function withPlainErrors(api: Record<string, (...args: never[]) => unknown>): object {
  const wrapped = Object.entries(api).map(([name, call]) => [
    name,
    async (...args: never[]) => {
      try {
        return await call(...args);
      } catch (error) {
        if (error instanceof InputError || error instanceof LimitError) throw error;
        console.error(error);
        throw new Error(OWN_FAULT, { cause: error });
      }
    },
  ]);
  return Object.fromEntries(wrapped);
}

/** On the page's own thread, a browser's refusal is worth reading and a slip in our code is not. */
export function plainMessageOf(error: unknown): string {
  if (!(error instanceof TypeError || error instanceof RangeError || error instanceof ReferenceError))
    return messageOf(error);
  console.error(error);
  return OWN_FAULT;
}
