import type { HomeViews, Recording } from '../../capture/types';
import { gradeCheck } from '../../grade/grade';
import type { Verdict } from '../../grade/types';
import { gradeInputFor } from '../../recommend/grade-state';
import type { Finding } from '../../prove/types';
import { isGuard } from '../../task/checks';
import type { Task } from '../../task/schema';
import { stringsIn } from '../../base/json-value';
import { fill, placeholdersIn } from '../fill';
import type { Binding } from '../types';
import { locatingNames } from './replay';
import { wholePhrase } from './substitution';

/** A task with parameters, as it was recorded. */
export interface Original {
  template: Task;
  recording: Recording;
  recorded: Binding;
}

/**
 * Why an instance is not the recorded task with other values, though it fails on its seed and passes on its end.
 * That happens when a value names nothing in the seed: the change then stays where it was recorded.
 */
export function unfaithful(
  original: Original,
  binding: Binding,
  replayed: Recording,
  onSeed: Verdict,
): Finding[] {
  const done = alreadyDone(original, onSeed);
  const messages = done.length > 0 ? done : overwritten(original, binding, replayed);
  return messages.map((message) => ({ code: 'not_replayed', message }));
}

function alreadyDone({ template, recording, recorded }: Original, onSeed: Verdict): string[] {
  const seed = gradeInputFor(template, recording, recording.shippedSeed);
  return template.checks.flatMap((check, index) => {
    const { id, passed } = onSeed.checks[index]!;
    const isAffected = passed && !isGuard(check) && placeholdersIn(check).length > 0;
    if (!isAffected || gradeCheck(fill(check, recorded), seed).passed) return [];
    return [`Check "${id}" passes on the seed with these values, so a part of the task would need no work.`];
  });
}

function overwritten(
  { template, recording, recorded }: Original,
  binding: Binding,
  replayed: Recording,
): string[] {
  const counts = locatingNames(template).flatMap((name) => {
    const [from, to] = [recorded.get(name)?.stored, binding.get(name)?.stored];
    if (typeof from !== 'string' || from === to || !/\p{L}/u.test(from)) return [];
    const [inSeed = 0, inEnd = 0, inReplay = 0] = [recording.shippedSeed, recording.end, replayed.end].map(
      ({ views }) => occurrences(from, views, recording.changed),
    );
    return [{ name, from, isLost: inReplay < inSeed, isWritten: inEnd > inSeed }];
  });
  // When the edit moves to another record, a value that it wrote may rightly be the one that it replaces there.
  const hasMoved = counts.some(({ isWritten }) => !isWritten);
  return counts
    .filter(({ isLost, isWritten }) => isLost && !(isWritten && hasMoved))
    .map(
      ({ name, from }) => `The recorded change cannot be moved from "${from}" to this value of {${name}}.`,
    );
}

function occurrences(phrase: string, views: HomeViews, files: readonly string[]): number {
  const pattern = new RegExp(wholePhrase(phrase), 'u');
  return files.flatMap((file) => {
    const opened = views.open(file, views.lensFor(file));
    return opened.kind === 'view' ? stringsIn(opened.value).filter((text) => pattern.test(text)) : [];
  }).length;
}
