import { sameFile } from '../checks/covered-files';
import { singleChecks } from '../task/checks';
import { harmlessVariations } from './harmless';
import { WholeFiles } from './judged-whole';
import { otherSolutions } from './other-solutions';
import { replyVariations } from './replies';
import { Subject, type Setting } from './subject';
import type { Trial } from './types';
import { wholeFileVariations } from './whole-files';
import { WrongVariations } from './wrong';

const FILES_VARIED = 4;

/** Wrong and harmless variations of the recorded end. They are made without a look at the policy. */
export function trialsOf(setting: Setting): Trial[] {
  const { task, reference } = setting;
  const named = singleChecks(task.checks).flatMap((check) => ('file' in check ? [check.file] : []));
  // A reader cannot be run on a variation, so its file is left as recorded.
  const files = [...new Set([...named, ...reference.documents])].filter(
    (file) => !task.readers?.some((it) => it.file === file),
  );
  const isSame = (file: string): boolean => sameFile(reference.seed, reference.end, file);
  const changed = files.filter((file) => !isSame(file)).slice(0, FILES_VARIED);
  const whole = new WholeFiles(setting);
  const subjectOf = (file: string): Subject | undefined =>
    whole.has(file) ? undefined : Subject.of(file, setting);
  const subjects = new Map(changed.map((file) => [file, subjectOf(file)]));
  const edited = changed.filter((file) => subjects.get(file)?.edits.length !== 0 || isMade(file, setting));
  const untouched = reference.documents.find((file) => files.includes(file) && isSame(file));
  const bystander = untouched === undefined ? undefined : subjectOf(untouched);
  const varied = edited.flatMap((file) => subjects.get(file) ?? []);
  const trials = [
    ...varied.flatMap((subject) => new WrongVariations(subject).all()),
    ...(bystander ? new WrongVariations(bystander).all().slice(0, 1) : []),
    ...wholeFileVariations(setting, edited, untouched),
    ...edited.flatMap((file) => whole.variationsOf(file)),
    ...varied.flatMap(harmlessVariations),
    ...varied.flatMap(otherSolutions),
    ...replyVariations(setting),
  ];
  return trials.sort((a, b) => Number(a.label === 'harmless') - Number(b.label === 'harmless'));
}

function isMade(file: string, { reference }: Setting): boolean {
  return reference.seed.home.file(file).kind === 'absent';
}
