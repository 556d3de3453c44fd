import { baseName } from '../../base/home';
import { isObject } from '../../base/json-value';
import { isDecimal } from '../../base/value-shapes';
import { pointersTo } from '../../diff/pointers-to';
import { isInTextFile } from '../../formats/text/parts';
import { isLine, lineage, type Part } from '../../formats/tree/part';
import { titleOf } from '../../formats/tree/records';
import { parsePointer, positionOf } from '../../pointer/pointer';
import type { Check, Task } from '../../task/schema';
import { describeCheck } from '../../task/words';
import { isCell } from '../../vary/neighbours';
import type { Subject } from '../../vary/subject';
import type { Trial } from '../../vary/types';
import { withCheck, type Fix } from './task-edits';

const DAMAGE = ['other_changed', 'other_deleted'];

/** Tasks that may catch a wrong variation which this one passes, the smallest change first. `named` are the checks of named edits. */
export function* stricterTasks(task: Task, trial: Trial, named: readonly Check[]): Generator<Fix> {
  const { file, at, code } = trial;
  if (!file) return;
  const isOfEdit =
    !DAMAGE.includes(code) &&
    (!at ||
      !at.subject.has(at.part) ||
      at.subject.editedParts.holdsEdit(at.part) ||
      at.subject.editedParts.isEdited(at.part));
  const exact = at ? exactChecks(at.subject, at.part) : [];
  const adding = (check: Check): Fix => ({
    title: `Add the check: ${describeCheck(check)}`,
    task: withCheck(task, check),
  });
  yield* named.map(adding);
  if (isOfEdit) yield* exact.map(adding);
  const guard = task.checks.find((check) => check.kind === 'rest_unchanged');
  if (!guard)
    yield {
      title: 'Guard the rest against damage',
      task: withCheck(task, { id: 'rest-unchanged', kind: 'rest_unchanged' }),
    };
  else if (guard.files && !guard.files.includes(file)) {
    const wider = { ...guard, files: [...guard.files, file] };
    yield {
      title: `Guard ${baseName(file)} too`,
      task: { ...task, checks: task.checks.map((it) => (it === guard ? wider : it)) },
    };
  }
  if (!isOfEdit) yield* exact.map((check) => adding({ ...check, guard: true }));
  else {
    const recorded: Check = {
      id: 'as-recorded',
      kind: 'as_recorded',
      file,
      ...(guard?.except && { except: guard.except }),
    };
    yield { title: `Demand every recorded edit of ${baseName(file)}`, task: withCheck(task, recorded) };
  }
  yield adding({ kind: 'file_present', file, ...(!isOfEdit && { guard: true }) });
}

/** Checks that state the part as the end has it, or that the end lacks it. */
function exactChecks(subject: Subject, part: Part): Check[] {
  const { file, lens } = subject;
  const inEnd = subject.has(part);
  if (isInTextFile(part)) {
    const equals = subject.root.members.filter((line) => line.text === part.text).length;
    return isLine(part) ? [{ kind: 'line_count', file, exact: part.text, equals }] : [];
  }
  if (lineage(part).some((it) => it.role === 'row')) return rowChecks(subject, part);
  if (lineage(part).some((it) => it.inner && it.inner !== 'property')) return [];
  const { seed, end } = subject.setting.reference;
  const [views, other] = inEnd ? [end, seed] : [seed, end];
  const isText = part.form.hasFixedNames === true && part.isLeaf && part.isMember;
  const pointer = pointersTo({ views, other, file, lens }, (isText ? part.parent! : part).path)[0];
  // A position would tie the check to where this recording happened to put things.
  if (pointer === undefined || parsePointer(pointer).some((step) => positionOf(step) !== undefined))
    return [];
  const source = { file, ...(lens && { lens }), pointer };
  if (!inEnd) return [{ kind: 'value_absent', ...source }];
  if (isText) return [{ kind: 'text_equals', ...source, value: part.text }];
  if (part.inner === 'property')
    return [{ kind: 'value_equals', ...source, value: `${part.label}:${part.text}`, match: 'properties' }];
  const value = subject.valueOf(part);
  if (part.isLeaf)
    return [
      {
        kind: 'value_equals',
        ...source,
        value,
        ...(isDecimal(part.text) && typeof value === 'string' && { tolerance: 0 }),
      },
    ];
  return isCell(part) && isObject(value) && value.value !== undefined
    ? [{ kind: 'value_equals', ...source, pointer: `${pointer}/value`, value: value.value }]
    : [];
}

function rowChecks(subject: Subject, part: Part): Check[] {
  const row = lineage(part).find((it) => it.isMember);
  if (!row) return [];
  const naming = [titleOf(row), part.isLeaf ? part : undefined].filter((it) => it !== undefined);
  const where = Object.fromEntries(naming.map((it) => [it.name, it.value ?? null]));
  const equals = subject.has(row)
    ? row.parent!.members.filter((it) => naming.every(({ name, value }) => it.field(name)?.value === value))
        .length
    : 0;
  return naming.length > 0
    ? [{ kind: 'row_count', file: subject.file, table: row.parent!.name, where, equals }]
    : [];
}
