import { newId, type Layer } from './model';

const held = new Map<string, Layer>();

export function holdLayer(layer: Layer): string {
  const id = newId();
  held.set(id, layer);
  return id;
}

export async function layerById(id: string): Promise<Layer> {
  return held.get(id)!;
}
