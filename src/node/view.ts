import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError, messageOf } from '../engine/base/errors';
import { homeOf } from '../engine/base/home';
import type { Json } from '../engine/base/json-value';
import { describeBytes, LIMITS } from '../engine/base/limits';
import { viewHome } from '../engine/capture/home-views';
import { loadFormats } from '../engine/capture/load-formats';
import { LENS_NAMES } from '../engine/formats/all';
import type { LensName } from '../engine/formats/lens';
import { isPointer } from '../engine/pointer/pointer';
import { resolve } from '../engine/pointer/resolve';
import { toolkit } from './toolkit';
import { statInput } from './tree';

/** The name that asks for the file as it is stored. */
export const NO_LENS = 'none';

function bytesOf(path: string): Uint8Array {
  const stats = statInput(path);
  if (!stats.isFile()) throw new InputError(`${path} is not a file.`);
  if (stats.size > LIMITS.fileBytes)
    throw new InputError(
      `${path} is larger than ${describeBytes(LIMITS.fileBytes)}, the limit for one file.`,
    );
  try {
    return new Uint8Array(readFileSync(path));
  } catch (error) {
    throw new InputError(`${path} cannot be read (${messageOf(error)}).`);
  }
}

/** The file as checks see it: through the lens that is named, or else its own if it has one. */
export async function viewOfFile(
  path: string,
  { lens: named, pointer = '' }: { lens?: string; pointer?: string },
): Promise<{ lens?: LensName; value: Json }> {
  const chosen = LENS_NAMES.find((it) => it === named);
  if (named !== undefined && named !== NO_LENS && !chosen)
    throw new InputError(
      `There is no lens "${named}". The lenses are: ${LENS_NAMES.join(', ')}, or ${NO_LENS}.`,
    );
  if (!isPointer(pointer))
    throw new InputError(`The pointer ${pointer} must start with /, with ~ written ~0.`);
  const name = basename(path);
  const suffixes = ['', ...['-wal', '-journal'].filter((suffix) => existsSync(path + suffix))];
  const views = viewHome(homeOf(suffixes.map((it) => [name + it, bytesOf(path + it)])), toolkit);
  await loadFormats(views, [name]);
  const lens = named === undefined ? views.lensFor(name) : chosen;
  const opened = views.open(name, lens);
  if (opened.kind !== 'view')
    throw new InputError(`${path} cannot be shown: ${'reason' in opened ? opened.reason : 'it is gone'}.`);
  const found = resolve(opened.value, pointer, { format: opened.format });
  if (!found.found) throw new InputError(`${path} has nothing at ${pointer}: ${found.reason}.`);
  return { lens, value: found.value };
}
