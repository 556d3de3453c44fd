import { InvalidArgumentError, type Command } from 'commander';
import { InputError } from '../engine/base/errors';

export interface Option {
  /** The word that stands for its value in the help. Without one it is a switch. */
  value?: string;
  repeats?: true;
  help: string;
}

export interface Usage<Options> {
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

/** Fills in a subcommand, and hands its exit code to `exit`. */
export type Definition = (subcommand: Command, exit: (code: number) => void) => void;

/** Defines a command from one table, which also types the values that `act` gets, each under its flag's name. */
export function command<const Options extends Record<string, Option>>(
  usage: Usage<Options>,
  act: (operands: string[], values: Values<Options>) => Promise<number>,
): Definition {
  return (subcommand, exit) => {
    subcommand.description(usage.about);
    for (const operand of usage.operands) subcommand.argument(`<${operand}>`);
    const options = Object.entries(usage.options).map(([name, { value, repeats, help }]) => {
      const option = subcommand.createOption(
        value ? `--${name} <${value}>` : `--${name}`,
        repeats ? `${help} (may be repeated)` : help,
      );
      subcommand.addOption(value ? option.argParser<unknown>(repeats ? collected : once) : option);
      return { name, key: option.attributeName() };
    });
    subcommand.action(async () => {
      const given = options.map(({ name, key }) => [name, subcommand.getOptionValue(key)]);
      exit(await act(subcommand.args, Object.fromEntries(given)));
    });
  };
}

function collected(value: string, earlier: unknown): unknown[] {
  return [earlier ?? [], value].flat();
}

function once(value: string, earlier: unknown): string {
  if (earlier !== undefined) throw new InvalidArgumentError('The option is given twice.');
  return value;
}

export function wholeNumber(flag: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InputError(`--${flag} takes a whole number from ${least} to ${most}, not "${text}".`);
}
