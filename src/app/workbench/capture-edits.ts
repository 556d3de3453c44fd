import { baseName } from '../../engine/base/home';
import { mapLeaves } from '../../engine/suite/fill';
import { engine } from '../platform/engine.svelte';
import { holdLayer } from '../platform/layers';
import type { Layer } from '../platform/model';
import { notices } from '../platform/notices.svelte';
import { project } from '../platform/project.svelte';
import type { Label } from '../start/attempts';
import type { Bench } from './bench.svelte';
import { toggled } from './proof/toggled';

/** Takes an attempt out of the capture, or gives it the other label. */
export async function moveAttempt(bench: Bench, name: string, label: Label | null): Promise<void> {
  const { ref, capture } = project;
  const { editor } = bench;
  const to = label && (await engine.attemptName(ref!, label, name));
  const layer: Layer = await engine.stateMove(ref!, name, to);
  const id = holdLayer(layer);
  // Which of REA's checkpoints is the end depends on the labels of those after it.
  if (layer.kind === 'files' && layer.files.length > 0)
    project.setOptions({ endCheckpoint: bench.overview.answer?.end });
  project.addLayers(capture!.id, [id]);
  if (editor.task.set_aside?.includes(name)) editor.change(toggled(editor.task, 'set_aside', name, false));
  function putBack(): void {
    const layers = project.captures.find((it) => it.id === capture!.id)?.layers ?? [];
    project.updateCapture(capture!.id, { layers: layers.filter((it) => it !== id) });
    notices.dismiss('opened');
  }
  notices.show({
    topic: 'opened',
    tone: 'accent',
    text: to ? `${name} is now ${to}.` : `Removed the attempt ${name}.`,
    action: { label: 'Take it back', run: putBack },
  });
}

/** Renames a file in every state, and in each task on the capture. */
export async function renameFile(bench: Bench, path: string, to: string): Promise<void> {
  const { ref, capture } = project;
  const layer = holdLayer(await engine.fileMove(ref!, path, to));
  const renamed = <Part>(part: Part): Part =>
    mapLeaves(part, (leaf, context) =>
      leaf === path
        ? to
        : context === 'words' && typeof leaf === 'string'
          ? leaf
              .split(path)
              .map((piece) => piece.split(baseName(path)).join(baseName(to)))
              .join(to)
          : leaf,
    );
  for (const { id, captureId, task, editor } of project.tasks)
    if (captureId === capture!.id && task) project.setTask(renamed(task), editor && renamed(editor), id);
  project.addLayers(capture!.id, [layer]);
  bench.editor.forgetHistory();
  bench.viewing = undefined;
}
