import { InputError } from '../../engine/base/errors';
import { newId, type Layer } from './model';

/** The layers in use in this tab. Holding them lets it store them again should the store be emptied. */
const held = new Map<string, Layer>();

export function holdLayer(layer: Layer, id = newId()): string {
  held.set(id, layer);
  return id;
}

export function layerById(id: string): Layer {
  const layer = held.get(id);
  if (!layer) throw new InputError('This capture’s files are no longer in the browser. Open it again.');
  return layer;
}

export function releaseLayersBut(kept: readonly string[]): void {
  for (const id of held.keys()) if (!kept.includes(id)) held.delete(id);
}
