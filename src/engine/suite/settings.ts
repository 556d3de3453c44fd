import type { HomeViews, Recording } from '../capture/types';
import { isOwned } from '../capture/roles/owned-paths';
import { referenceOf } from '../grade/reference';
import { applyEdit } from '../pointer/edit';
import { parsePointer, printPointer } from '../pointer/pointer';
import { resolve } from '../pointer/resolve';
import { gradeState } from '../recommend/grade-state';
import { asksForNoEdit, isGuard } from '../task/checks';
import type { Task } from '../task/schema';
import type { Setting, Variant } from '../task/suite-fields';
import { InputError, messageOf } from '../base/errors';
import { jsonEqual, type Json } from '../base/json-value';
import { splitLines } from '../formats/text/decode';
import type { ParsedFile } from '../formats/types';
import { isElement } from '../formats/xml/tree';
import { derive, withFiles } from './derive';
import { withEntries, writeView } from '../formats/write/write-view';

/**
 * The recording from a start made by setting values in its seed. The end gets them too, except where
 * the edit sets that value itself or the task needs it as it was. Throws InputError when one cannot be set.
 */
export function fromSettings(task: Task, recording: Recording, { set }: Variant): Recording {
  const reference = referenceOf(recording);
  const goals = { ...task, checks: task.checks.filter((check) => !isGuard(check)) };
  let { seed, end } = reference;
  for (const setting of set) {
    try {
      if (!isOwned(setting.file, recording.ownedPaths)) throw new Error('it is outside the owned paths');
      seed = withSetting(seed, setting);
    } catch (error) {
      throw new InputError(
        `${setting.pointer || 'A value'} cannot be set in ${setting.file}: ${messageOf(error)}.`,
      );
    }
    if (!isUntouched(setting, reference.seed, reference.end)) continue;
    const trial = derive(recording, { seed, end: withSetting(end, setting) });
    if (asksForNoEdit(task) || gradeState(goals, trial, trial.end).verdict === 'pass') end = trial.end.views;
  }
  return derive(recording, { seed, end });
}

function isUntouched({ file, pointer, line }: Setting, seed: HomeViews, end: HomeViews): boolean {
  if (pointer === undefined) return linesAt(end.parsed(file), line).length === 1;
  const [was, is] = [seed, end].map((views) => {
    const opened = views.open(file);
    const found =
      opened.kind === 'view' ? resolve(opened.value, pointer, { format: opened.format }) : undefined;
    return found?.found ? found.value : found?.why === 'absent' ? undefined : NaN;
  });
  return jsonEqual(was, is);
}

function linesAt(file: ParsedFile | undefined, line: string | undefined): number[] {
  return splitLines(file?.text?.content ?? '').flatMap((it, i) => (it === line ? [i] : []));
}

function withSetting(views: HomeViews, setting: Setting): HomeViews {
  const file = views.parsed(setting.file);
  if (!file) throw new Error('the seed has no such file');
  if ((setting.pointer === undefined) === (setting.line === undefined))
    throw new Error('give either a pointer or a line');
  if (!setting.pointer && !setting.line) throw new Error('its pointer or line is blank');
  const bytes =
    setting.pointer === undefined ? withLine(file, setting) : withValue(file, setting.pointer, setting.value);
  return withFiles(views, new Map([[setting.file, bytes]]));
}

function withLine(file: ParsedFile, { line, value }: Setting): Uint8Array {
  if (!file.text) throw new Error('it is not text');
  const places = linesAt(file, line);
  if (places.length !== 1)
    throw new Error(`${places.length} of its lines are ${JSON.stringify(line)}, not one`);
  const lines = splitLines(file.text.content).with(places[0]!, String(value));
  const { text, compression } = file;
  return writeView({ text, compression, format: 'text', view: null } as ParsedFile, { lines });
}

function withValue(file: ParsedFile, pointer: string, value: Json): Uint8Array {
  const { format, view } = file;
  if (!format || view === undefined) throw new Error(file.viewError ?? 'it is binary');
  const segments = parsePointer(pointer);
  if (format === 'zip') {
    const name = resolve(view, [...segments.slice(0, 2), 'name']);
    const entry = name.found && segments[2] === 'view' ? file.entries?.get(String(name.value)) : undefined;
    if (!entry) throw new Error('the pointer goes into no entry of the archive');
    return withEntries(
      file,
      new Map([[entry.name, withValue(entry, printPointer(segments.slice(3)), value)]]),
    );
  }
  const found = resolve(view, pointer, { format });
  if (!found.found && (found.why !== 'absent' || found.step < segments.length - 1))
    throw new Error(found.reason);
  if (value === '' && found.found && typeof found.value !== 'string' && !isElement(found.value))
    throw new Error('its new value is blank');
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  const element = found.found && format === 'xml' && isElement(found.value) ? found.value : undefined;
  const written = format === 'json' ? value : element ? { ...element, children: [text] } : text;
  return writeView(file, applyEdit(view, { pointer, action: 'set', value: written }, format));
}
