import { InputError } from '../engine/base/errors';

export interface Option {
  /** The word that stands for its value in the help. Without one it is a switch. */
  value?: string;
  repeats?: true;
  help: string;
}

export interface Usage<Options> {
  name: string;
  /** A last one that ends in `...` takes one or more. */
  operands: string[];
  about: string;
  options: Options;
}

export type Values<Options> = {
  [Name in keyof Options]?: Options[Name] extends { repeats: true }
    ? string[]
    : Options[Name] extends { value: string }
      ? string
      : true;
};

/** Makes a command's `run` from one table, which gives both its help and its parsing. */
export function command<const Options extends Record<string, Option>>(
  usage: Usage<Options>,
  act: (operands: string[], values: Values<Options>) => Promise<number>,
): (args: string[]) => Promise<number> {
  return async (args) => {
    const parsed = parse(usage, args);
    if (parsed !== 'help') return act(parsed.operands, parsed.values as Values<Options>);
    console.log(helpText(usage));
    return 0;
  };
}

type AnyUsage = Usage<Record<string, Option>>;

function synopsis({ name, operands, options }: AnyUsage): string {
  return ['checksmith', name, ...operands, ...(Object.keys(options).length > 0 ? ['[OPTIONS]'] : [])].join(
    ' ',
  );
}

function helpText(usage: AnyUsage): string {
  const rows = Object.entries(usage.options).map(([name, { value, repeats, help }]) => ({
    flag: `--${name}${value ? ` ${value}` : ''}`,
    help: repeats ? `${help} (may be repeated)` : help,
  }));
  const width = Math.max(0, ...rows.map(({ flag }) => flag.length)) + 2;
  const table = rows.map(({ flag, help }) => `  ${flag.padEnd(width)}${help}`).join('\n');
  return `Usage: ${synopsis(usage)}\n\n${usage.about}\n\n${table}`.trimEnd();
}

/** Not `util.parseArgs`: it refuses a value that starts with a dash, and lets a repeated option win unsaid. */
function parse(
  usage: AnyUsage,
  args: string[],
): 'help' | { operands: string[]; values: Record<string, string | string[] | true> } {
  const fault = (message: string): InputError =>
    new InputError(`${message}\nUsage: ${synopsis(usage)}   (--help lists the options)`);
  const options = new Map(Object.entries(usage.options));
  const operands: string[] = [];
  const values: Record<string, string | string[] | true> = {};
  const rest = [...args];
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    if (arg === '--help' || arg === '-h') return 'help';
    const [, name, attached] = /^--?([^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
    if (arg === '--') operands.push(...rest.splice(0));
    else if (name === undefined) operands.push(arg);
    else {
      const option = options.get(name);
      if (!option) throw fault(`${usage.name} has no option ${arg.replace(/=.*/s, '')}.`);
      if (!option.value && attached !== undefined) throw fault(`--${name} takes no value.`);
      const value = option.value ? (attached ?? rest.shift()) : true;
      if (value === undefined) throw fault(`--${name} needs a value: ${option.value}.`);
      if (name in values && !option.repeats) throw fault(`--${name} is given twice.`);
      values[name] = option.repeats ? [values[name] ?? [], value].flat().map(String) : value;
    }
  }
  if (operands.length < usage.operands.length) throw fault(`${usage.operands[operands.length]} is missing.`);
  if (operands.length > usage.operands.length && !usage.operands.at(-1)?.endsWith('...')) {
    throw fault(`"${operands[usage.operands.length]}" is one argument too many.`);
  }
  return { operands, values };
}

export function wholeNumber(flag: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InputError(`--${flag} takes a whole number from ${least} to ${most}, not "${text}".`);
}
