import type { Task } from '../../engine/task/schema';
import { InputError } from '../../engine/base/errors';
import { activity, type Report } from '../platform/activity.svelte';
import { autosave } from '../platform/autosave.svelte';
import { engine } from '../platform/engine.svelte';
import { holdLayer, layerById } from '../platform/layers';
import { newId, type Layer } from '../platform/model';
import { notices, reporting } from '../platform/notices.svelte';
import { preload } from '../platform/preload';
import { project, type NewCapture } from '../platform/project.svelte';
import { reviewing } from '../review/reviewing.svelte';
import type { Contents, OpenedProject } from '../worker/transfer';
import { addCaptures } from './add-captures';
import { attemptQuestion } from './attempt-question.svelte';
import { fileSource, type Source } from './listing';
import { openPair, type Copied } from './pair';
import { pickFiles, pickFolder } from './pickers';
import { samplePath, type Sample } from './samples';
import { filesLayer, isArchive, sourceLayer } from './source-layer';

const SEED = /^(seed|before)(\.zip)?$/i;
const END = /^(end|after)$/i;

/** Opens whatever was dropped or picked: captures, a project, a before and an after, attempts, or a task. */
export function open(list: (report: Report) => Promise<Source[]>): Promise<void> {
  preload();
  notices.dismiss('opened');
  return activity.run('Opening', async (report) => openSources(await list(report), report));
}

export function pickCaptureFolder(): Promise<void> {
  return reporting(async () => {
    const folder = await pickFolder();
    await open(async (report) => [await folder.list(report)]);
  });
}

export function pickArchives(): Promise<void> {
  return reporting(async () => {
    const files = await pickFiles({ accept: '.zip,.checksmith', multiple: true });
    await open(async () => files.map(fileSource));
  });
}

export function openSample(sample: Sample): Promise<void> {
  return open(async () => {
    const response = await fetch(samplePath(sample)).catch(() => undefined);
    if (!response?.ok) throw new InputError('The sample could not be fetched. Check the connection.');
    return [fileSource(new File([await response.blob()], `${sample.name}.zip`))];
  });
}

async function openSources(sources: Source[], report: Report): Promise<void> {
  const [first, second] = sources;
  if (!first)
    throw new InputError('Nothing there is a file or a folder. Drop a capture’s folder or its zip.');
  if (!second && first.kind === 'file' && !isArchive(first)) return openLoneFile(first.file, report);
  const isNamed = (pattern: RegExp): boolean => sources.some(({ name }) => pattern.test(name));
  const isPair = sources.length === 2 && !(isNamed(SEED) && isNamed(END));
  if (second && (isNamed(/^capture\.json$/) || (isNamed(SEED) && !isPair)))
    return openLooseStates(sources, report);
  const opened: (Copied & { contents: Contents })[] = [];
  for (const source of sources) {
    const layer = holdLayer(await sourceLayer(source, report));
    opened.push({ source, layer, contents: await engine.inspect(layer, isPair) });
  }
  report('Opening');
  if (opened.every(({ contents }) => contents.kind === 'other')) {
    if (project.ref && !isNamed(SEED)) {
      const layers = opened.map(({ layer }) => layer);
      const runs = await engine.runsIn(layers, project.ref);
      return runs.length > layers.length ? reviewing.show(runs) : attemptQuestion.ask(layers);
    }
    const holdFiles = sources.filter((it) => it.kind === 'folder' || isArchive(it));
    if (isPair && holdFiles.length !== 1) return openPair(opened, report);
  }
  await openContents(opened, report);
}

function titleOf({ name }: Layer): string {
  return name.replace(/\.zip$/i, '');
}

/** One bad source does not stop the others. */
async function openContents(opened: { layer: string; contents: Contents }[], report: Report): Promise<void> {
  const faults: string[] = [];
  const sources: NewCapture[] = [];
  const add = (layer: Layer, task?: Task): number =>
    sources.push({ name: titleOf(layer), layers: [holdLayer(layer)], task });
  for (const { layer, contents } of opened) {
    if (contents.kind === 'project') await openProject(contents.project);
    else if (contents.kind === 'capture') add(layerById(layer));
    else if (contents.kind === 'captures') {
      contents.layers.forEach((it, index) => add(it, contents.tasks[index]));
      faults.push(...contents.faults);
    } else faults.push(contents.why);
  }
  const name = opened.length === 1 ? titleOf(layerById(opened[0]!.layer)) : undefined;
  if (sources.length > 0) await addCaptures(sources, report, name);
  if (faults.length > 0) throw new InputError(faults.join('\n'));
}

/** Opens as new work, so that it never replaces what this browser holds of the same project. */
async function openProject({ captures, tasks: saved, ...settings }: OpenedProject): Promise<void> {
  if (!(await autosave.mayLeave())) return;
  const tasks = saved.map((entry) => ({ ...entry, id: newId() }));
  project.open({
    id: newId(),
    ...settings,
    captures: captures.map(({ layer, ...rest }) => ({
      ...rest,
      name: layer.name,
      layers: [holdLayer(layer)],
    })),
    tasks,
    currentTask: tasks[0]!.id,
  });
}

async function openLoneFile(file: File, report: Report): Promise<void> {
  const { capture } = project;
  if (!capture) {
    throw new InputError(
      `${file.name} is one file, and not a .zip or .checksmith file. Open a capture’s folder or zip, or drop the file as it was before the edit together with the file as it is after.`,
    );
  }
  const layer = holdLayer(await filesLayer(fileSource(file), report));
  const kind = await engine.kindOfFile(layer);
  if (kind === 'other') return attemptQuestion.ask([layer]);
  if (kind === 'answers') return (await import('../setup/reader-answers')).addReaderAnswers(file);
  await (await import('../workbench/editors')).importTaskFile(file);
}

/** The contents of a capture's folder, selected and dragged together. */
async function openLooseStates(sources: Source[], report: Report): Promise<void> {
  const layers: string[] = [];
  for (const source of sources) {
    const folder = source.kind === 'folder' ? source.name : '';
    layers.push(holdLayer({ ...(await filesLayer(source, report)), folder }));
  }
  await addCaptures([{ name: 'capture', layers }], report);
}
