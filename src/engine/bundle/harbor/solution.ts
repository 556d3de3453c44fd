import { relativeLink } from '../../capture/layout';
import { isOwned } from '../../capture/roles/owned-paths';
import { SHIPPED_HOME } from '../../capture/scrub';
import type { Recording } from '../../capture/types';
import { rightReply } from '../../grade/answer/right-reply';
import { withSideFiles } from '../../checks/covered-files';
import { referenceOf } from '../../grade/reference';
import { singleChecks } from '../../task/checks';
import { shellWord } from '../../task/readers';
import { isScreenTask } from '../../task/run-faults';
import type { Task } from '../../task/schema';
import { folderOf, sameBytes } from '../../base/home';
import { inFolder, textFile } from '../files';
import type { PackedTask } from '../packed-task';
import { layoutCommands } from '../seed-layout';
import type { BundleFile } from '../types';
import { windowSearch } from '../window-search';

export function whyNoOracle(task: Task, { end }: Recording): string | undefined {
  if (isScreenTask(task)) return 'its result is on the screen, and no file holds it';
  return end.views.edits.length > 0 ? 'its change was replayed on a view, and no file holds it' : undefined;
}

/** The files that the checks can see and the edit changed, as they are at the end. No bytes means removed. */
function editedFiles({ task, recording }: PackedTask): { path: string; bytes?: Uint8Array }[] {
  const { seed, end, documents } = referenceOf(recording);
  const named = singleChecks(task.checks).flatMap((check) => ('file' in check ? check.file : []));
  const guarded = singleChecks(task.checks).flatMap((check) => ('files' in check && check.files) || []);
  const inGuarded = [...seed.home.paths, ...end.home.paths].filter((path) => isOwned(path, guarded));
  const paths = [...new Set([...named, ...documents, ...inGuarded])];
  // A stale index of the write-ahead log must not outlive the log.
  return [...withSideFiles(paths), ...paths.map((path) => `${path}-shm`)].flatMap((path) => {
    const [before, after] = [seed.home.file(path), end.home.file(path)];
    if (after.kind !== 'file' || path.endsWith('-shm')) return before.kind === 'file' ? { path } : [];
    return before.kind === 'file' && sameBytes(before.bytes, after.bytes) ? [] : { path, bytes: after.bytes };
  });
}

function layoutLines(recording: Recording): string[] {
  const { seed, end } = referenceOf(recording);
  const { madeFolders, removedFolders, remoded } = recording.layout;
  const commands = recording.changed.flatMap((path) => {
    const [was, { kind, link, mode = 0 }] = [seed.home.file(path), end.home.file(path)];
    if (link !== undefined)
      return layoutCommands({ modes: {}, links: { [path]: relativeLink(path, link) } }, '.');
    if (was.link !== undefined && kind === 'absent') return [['rm', '-f', `./${path}`]];
    const isNewProgram = was.kind === 'absent' && mode & 0o100 && recording.documents.includes(path);
    return isNewProgram || remoded.includes(path)
      ? layoutCommands({ modes: { [path]: mode }, links: {} }, '.')
      : [];
  });
  const folders = [
    ...madeFolders.map((it) => ['mkdir', '-p', `./${it}`]),
    ...removedFolders.map((it) => ['rmdir', `./${it}`]),
  ];
  return [...folders, ...commands].map((command) => command.map(shellWord).join(' '));
}

/** Not a route that an agent could take: it shows that the image, the test and the checks fit together. */
export function solutionFiles(packed: PackedTask): BundleFile[] {
  const { task, recording, application, steps } = packed;
  if (whyNoOracle(task, recording)) return [];
  const edited = editedFiles(packed);
  const reply = packed.gradesReply ? rightReply(task, referenceOf(recording)) : undefined;
  const search = steps.finish.length > 0 && application.windowClass && windowSearch(application.windowClass);
  const lines = [
    '#!/bin/sh',
    '# Puts the recorded result in place.',
    'set -e',
    'solution=$(cd "$(dirname "$0")" && pwd)',
    `cd "\${CHECKSMITH_HOME:-${SHIPPED_HOME}}"`,
    ...(search
      ? [
          '# A finish step would save what the application still holds over the result.',
          `${search.map(shellWord).join(' ')} | xargs -r -n 1 xdotool windowkill || true`,
        ]
      : []),
    ...edited.flatMap(({ path, bytes }) => {
      const place = shellWord(`./${path}`);
      if (!bytes) return `rm -f ${place}`;
      return [
        `mkdir -p ${shellWord(`./${folderOf(path)}`)}`,
        `cat "$solution/end"/${shellWord(path)} >${place}`,
      ];
    }),
    ...layoutLines(recording),
    ...(reply === undefined
      ? []
      : [`printf %s ${shellWord(reply)} >"\${CHECKSMITH_LOGS:-/logs}/agent/final_answer.txt"`]),
  ];
  const copies = edited.flatMap(({ path, bytes }) => (bytes ? { path, bytes } : []));
  return [textFile('solve.sh', `${lines.join('\n')}\n`), ...inFolder('end', copies)];
}
