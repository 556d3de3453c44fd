import { isOwned } from '../capture/roles/owned-paths';
import { scrubText, SHIPPED_HOME } from '../capture/scrub';
import type { Recording } from '../capture/types';
import { singleChecks } from '../task/checks';
import { checkFault, isHomePath } from '../task/faults';
import type { Check, SingleCheck } from '../task/schema';
import { stringsIn, type Json } from '../base/json-value';
import { shown } from '../base/shown';
import { isTimestamp } from '../base/timestamp';
import { collapseWhitespace } from '../formats/xml/tree';
import type { Finding } from '../task/finding';

/** Gives the reason to refuse the check, as the end of a sentence that names it. */
type Rule = (check: SingleCheck, recording: Recording) => string | undefined;

const RULES: Record<string, Rule> = {
  unowned_file: unownedFile,
  empty_pointer: emptyPointer,
  pointer_into_text: pointerIntoText,
  empty_text: emptyText,
  names_machine: namesMachine,
  timestamp: demandsTimestamp,
};

/** Why the export refuses this check whatever its results are. The messages do not yet name the check. */
export function checkRefusals(check: Check, recording: Recording): Finding[] {
  const fault = checkFault(check);
  if (fault) return [{ code: 'malformed_check', message: fault }];
  return singleChecks([check]).flatMap((single) =>
    Object.entries(RULES).flatMap(([code, rule]) => {
      const message = rule(single, recording);
      return message === undefined ? [] : [{ code, message }];
    }),
  );
}

function filesRead(check: SingleCheck): string[] {
  if (check.kind === 'rest_unchanged') return check.files ?? [];
  if (check.kind === 'answer') return [check.value_from?.file ?? check.count_from?.file ?? []].flat();
  return 'file' in check ? [check.file] : [];
}

function unownedFile(check: SingleCheck, { ownedPaths }: Recording): string | undefined {
  const file = filesRead(check).find((path) => !isHomePath(path) || !isOwned(path, ownedPaths));
  if (file === undefined) return undefined;
  if (!isHomePath(file)) return `"${file}" is not a path inside the home`;
  return `${file} is outside the owned paths (${ownedPaths.join(', ') || 'there are none'}), so no bundle would hold it`;
}

function emptyPointer(check: SingleCheck): string | undefined {
  const takesList = check.kind === 'member_count' || check.kind === 'order' || check.kind === 'bulk';
  if (check.kind === 'as_recorded' || takesList || !('pointer' in check) || check.pointer !== '')
    return undefined;
  return 'its pointer is empty, which names the whole file; point at one value in it';
}

function pointerIntoText(check: SingleCheck, { shippedSeed, end }: Recording): string | undefined {
  if (!('pointer' in check) || check.pointer === undefined || check.kind === 'as_recorded') return undefined;
  if (check.lens || check.reader) return undefined;
  const state = [shippedSeed, end].find(({ views }) => views.parsed(check.file)?.format === 'text');
  if (!state) return undefined;
  const when = state === end ? 'the end' : 'the seed';
  return `its pointer goes into ${check.file}, which is plain text at ${when}; use lines_present, lines_absent or line_count`;
}

function emptyText(check: SingleCheck): string | undefined {
  if (check.kind !== 'text_equals' && check.kind !== 'text_contains') return undefined;
  if (check.text_attribute === '') return 'its text_attribute is empty; name an attribute, or leave it out';
  const sought = check.normalize_whitespace ? collapseWhitespace(check.value) : check.value;
  if (check.kind === 'text_contains' && sought === '') return 'its value is empty, and every text holds that';
  return undefined;
}

/** The values that a check compares with what it finds. */
export function demandedValues(check: SingleCheck): Json[] {
  if (check.kind === 'bulk') return check.fields.flatMap((field) => field.values ?? [field.value ?? null]);
  const { value, lines, exact, contains, where } = check as Partial<Record<string, Json>>;
  const columns = Object.values(where ?? {}) as Json[];
  return [value, ...((lines as Json[] | undefined) ?? []), exact, contains, ...columns].filter(
    (it) => it !== undefined,
  );
}

function namesMachine(check: SingleCheck, { identity }: Recording): string | undefined {
  const { pointer = '', matching = '' } = check as { pointer?: string; matching?: string };
  const texts = [...stringsIn(demandedValues(check)), pointer.replaceAll('~1', '/'), matching];
  const text = texts.find((it) => scrubText(it, identity) !== it);
  if (text === undefined) return undefined;
  if (identity.secrets?.some((secret) => text.includes(secret)))
    return 'it spells out a secret, which the export replaces; check a part of the value that leaves it out';
  if (scrubText(text, { ...identity, host: null }) !== text)
    return `${shown(text)} names the captured home, ${identity.home}, which the export removes; write ${SHIPPED_HOME}, which stands for any home`;
  return `${shown(text)} names the capture's host, ${identity.host}, which the export removes from the seed`;
}

/** A lens holds only what a person sees, so a date and time in one was typed, not stamped. */
function demandsTimestamp(check: SingleCheck): string | undefined {
  if (check.kind === 'answer' || ('lens' in check && check.lens)) return undefined;
  const stamp = stringsIn(demandedValues(check)).find((it) => isTimestamp(it) && !/^\s*\d\d:/.test(it));
  if (stamp === undefined) return undefined;
  return `${shown(stamp)} looks like a date and time, a timestamp that differs in every run; leave it out, or compare the day with "match": "day"`;
}
