import { InputError } from '../engine/base/errors';
import { dataOfScript } from '../engine/bundle/script';
import type { VerifierData } from '../engine/bundle/script-data';
import { verifierScript } from '../engine/bundle/verifier-script';
import type { Recording } from '../engine/capture/types';
import type { Task } from '../engine/task/schema';
import { gradedForm } from './job';
import { openTree } from './tree';
import { loadVerifierParts } from './verifier-parts';

/** At the root, in a Harbor dataset's task folder, or under a zip's top folder. Seeds lie deeper. */
const VERIFIER_PATH = /^(?!seeds\/)(?:[^/]+\/)?verifiers\/([a-z0-9-]+)\.mjs$/;

export interface Verifier {
  task: Task;
  script: string;
}

export async function verifiersIn(bundle: string): Promise<Verifier[]> {
  const verifiers: Verifier[] = [];
  for (const file of (await openTree(bundle)).files.filter(({ path }) => VERIFIER_PATH.test(path))) {
    const script = new TextDecoder().decode(await file.read());
    verifiers.push({ task: (dataOfScript(script, file.path) as VerifierData).task, script });
  }
  if (verifiers.length === 0)
    throw new InputError(`${bundle} is not a bundle: it has no verifiers/NAME.mjs.`);
  return verifiers;
}

/** The verifier that an export would write, whether or not the task is proved. */
export function verifierOf(written: Task, whole: Recording): Verifier {
  const { task, recording } = gradedForm(written, whole);
  return { task, script: verifierScript(task, recording, loadVerifierParts()) };
}
