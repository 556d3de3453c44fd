import { printParseErrorCode, visit } from 'jsonc-parser';
import { setOwn, type Json, type JsonObject } from '../../base/json-value';
import { LIMITS, LimitError } from '../../base/limits';

export class JsonError extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

const LONG_INTEGER = /(?:^|[:,[\s])-?\d{16,}(?![\d.eE])/;

/**
 * Reads JSON, with comments and trailing commas unless `strict`. An integer that a double would alter
 * becomes `{integer: "digits"}`, as it does in a database's view.
 */
export function parseJson(text: string, { strict = false } = {}): Json {
  // Text that merely opens with a bracket is no JSON and meets no limit. Only its tokens can tell.
  if (mayBeTooDeep(text)) return parseByTokens(text, strict);
  let value: Json;
  try {
    value = JSON.parse(text) as Json;
  } catch {
    return parseByTokens(text, strict);
  }
  return LONG_INTEGER.test(text) ? parseByTokens(text, strict) : value;
}

/** Before parsing, since a million open brackets cost memory first and the stack later. Throws at too many values. */
function mayBeTooDeep(text: string): boolean {
  let depth = 0;
  let values = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code === 0x22) {
      for (i++; i < text.length && text.charCodeAt(i) !== 0x22; i++) if (text.charCodeAt(i) === 0x5c) i++;
    } else if (code === 0x5b || code === 0x7b) {
      if (++depth > LIMITS.depth + 1) return true;
    } else if (code === 0x5d || code === 0x7d) depth--;
    else if (code === 0x2c && ++values > LIMITS.nodes) {
      throw new LimitError(`it has more than ${LIMITS.nodes} values`);
    }
  }
  return false;
}

function parseByTokens(text: string, strict: boolean): Json {
  const top: Json[] = [];
  const open: (Json[] | JsonObject)[] = [top];
  let key = '';
  const add = (value: Json): void => {
    const parent = open.at(-1)!;
    if (Array.isArray(parent)) parent.push(value);
    else setOwn(parent, key, value);
  };
  const begin = (container: Json[] | JsonObject): void => {
    add(container);
    if (open.push(container) > LIMITS.depth + 2) {
      throw new LimitError(`it nests more than ${LIMITS.depth} levels deep`);
    }
  };
  visit(
    text,
    {
      onObjectBegin: () => begin({}),
      onArrayBegin: () => begin([]),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onObjectProperty: (name) => void (key = name),
      onLiteralValue: (value: Json, offset, length) => {
        const unsafe = typeof value === 'number' && !Number.isSafeInteger(value);
        const spelled = unsafe ? text.slice(offset, offset + length) : '';
        add(/^-?\d+$/.test(spelled) ? { integer: spelled } : value);
      },
      onError: (code, offset) => {
        throw new JsonError(
          printParseErrorCode(code)
            .replace(/\B[A-Z]/g, ' $&')
            .toLowerCase(),
          offset,
        );
      },
    },
    { disallowComments: strict, allowTrailingComma: !strict },
  );
  return top[0] ?? null;
}
