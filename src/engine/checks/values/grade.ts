import type { Found } from '../../pointer/resolve';
import type { FileCheckOf } from '../schemas';
import { describeBounds } from '../wording';
import type { Json } from '../../base/json-value';
import { numberOf } from '../../base/number';
import { shown } from '../../base/shown';
import { attributeText, collapseWhitespace, isElement, wholeText } from '../../formats/xml/tree';
import { canonicalFor, numberIn, valueMatches } from '../match';
import { compared, counted, failed, PASSED, Stop, undecided } from '../outcome';
import { missed, Source } from '../source';
import type { GradeInput, Outcome } from '../types';

export function gradeValueEquals(check: FileCheckOf<'value_equals'>, input: GradeInput): Outcome {
  const source = new Source(check, input);
  const derived = check.value_from !== undefined;
  const wanted = derived ? source.scalarAt(check.value_from!) : (check.value ?? null);
  const found = derived ? source.scalarAt(check.pointer) : source.require(check.pointer, wanted).value;
  const readNumber = source.options.format === 'json' ? numberOf : numberIn;
  if (check.tolerance !== undefined && readNumber(found) === undefined) {
    return failed(`expected ${shown(wanted)}, found ${shown(found)}, which is not a number`, wanted, found);
  }
  const passed = valueMatches(found, wanted, check, canonicalFor(input, check.ignore_case));
  return compared(
    passed,
    wanted,
    isElement(found) && !isElement(wanted) && passed ? wholeText(found) : found,
  );
}

export function gradeValueAbsent(check: FileCheckOf<'value_absent'>, input: GradeInput): Outcome {
  const found = new Source(check, input).find(check.pointer);
  if (found.found) return failed(`expected nothing, found ${shown(found.value)}`, null, found.value);
  return found.why === 'absent' ? PASSED : missed(found);
}

export function gradeValueCompare(check: FileCheckOf<'value_compare'>, input: GradeInput): Outcome {
  const number = numberAt(check, input);
  if (number < (check.at_least ?? -Infinity) || number > (check.at_most ?? Infinity)) {
    return failed(`expected ${describeBounds(check)}, found ${number}`, describeBounds(check), number);
  }
  if (!check.than_seed) return { passed: true, expected: describeBounds(check), actual: number };
  if (!input.reference || check.reader) return undecided('the value at the start is not known');
  const start = numberAt(check, { ...input, views: input.reference.seed });
  const expected = `${check.than_seed} than ${start}`;
  const passed = check.than_seed === 'more' ? number > start : number < start;
  return passed
    ? { passed, expected, actual: number }
    : failed(`expected ${expected}, found ${number}`, expected, number);
}

function numberAt(check: FileCheckOf<'value_compare'>, input: GradeInput): number {
  const { value } = new Source(check, input).require(check.pointer);
  const number = numberIn(value);
  if (number === undefined)
    throw new Stop(failed(`found ${shown(value)}, which is not a number`, undefined, value));
  return number;
}

export function gradeText(check: FileCheckOf<'text_equals' | 'text_contains'>, input: GradeInput): Outcome {
  const text = textAt(new Source(check, input).require(check.pointer, check.value), check.text_attribute);
  const canonical = canonicalFor(input, check.ignore_case);
  const form = (it: string): string => canonical(check.normalize_whitespace ? collapseWhitespace(it) : it);
  if (check.kind === 'text_equals') return compared(form(text) === form(check.value), check.value, text);
  if (form(text).includes(form(check.value))) return PASSED;
  return failed(`${shown(check.value)} is not in ${shown(text)}`, check.value, text);
}

function textAt({ value, format, innerPath }: Found, attribute: string | undefined): string {
  const refuse = (reason: string): never => {
    throw new Stop(failed(reason, undefined, value));
  };
  if (format === 'lens') {
    return typeof value === 'string' && !attribute
      ? value
      : refuse(`found ${shown(value)}, which is not text`);
  }
  if (format !== 'xml') return refuse(`text checks read XML, and this is ${format}`);
  if (isElement(value)) return attribute === undefined ? wholeText(value) : attributeText(value, attribute);
  if (attribute !== undefined) return refuse('text_attribute needs a pointer to an element');
  const holder = innerPath.at(-2);
  const isDocumentText = typeof value === 'string' && (holder === 'children' || holder === 'attributes');
  return isDocumentText ? value : refuse('the pointer names no element, text node or attribute value');
}

export function listOf({ value }: Found): Json[] {
  if (Array.isArray(value)) return value;
  throw new Stop(failed(`expected a list, found ${shown(value)}`, undefined, value));
}

export function gradeMemberCount(check: FileCheckOf<'member_count'>, input: GradeInput): Outcome {
  const source = new Source(check, input);
  const found = source.find(check.pointer);
  // A lens leaves out a list that is empty, so its last member's removal is a count of none.
  const lastStep = check.pointer.split('/').length - 2;
  if (!found.found && found.why === 'absent' && source.options.format === 'lens' && found.step === lastStep) {
    if (!check.pointer.endsWith(']')) return counted(0, check);
  }
  if (!found.found) return missed(found);
  return counted(listOf(found).filter(source.memberTest(found, check.matching)).length, check);
}
