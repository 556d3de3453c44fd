import type { XmlElement } from '../../types';
import { points } from '../../office/units';
import type { Frame } from '../assemble';

export function frameOf({ attributes }: XmlElement): Frame {
  const length = (name: string): number => points(attributes[`svg:${name}`]) ?? 0;
  if ('svg:x1' in attributes) {
    const [x1, y1, x2, y2] = [length('x1'), length('y1'), length('x2'), length('y2')];
    return { x: Math.min(x1, x2), y: Math.min(y1, y2), width: Math.abs(x2 - x1), height: Math.abs(y2 - y1) };
  }
  const [width, height] = [length('width'), length('height')];
  // A transform turns the shape about the origin and then moves it, so the centre is followed through it.
  let [x, y, angle] = [length('x') + width / 2, length('y') + height / 2, 0];
  for (const [, step, values = ''] of (attributes['draw:transform'] ?? '').matchAll(/(\w+)\s*\(([^)]*)\)/g)) {
    const [first = 0, second = 0] = values
      .trim()
      .split(/[\s,]+/)
      .map(points);
    if (step === 'translate') [x, y] = [x + first, y + second];
    if (step !== 'rotate') continue;
    [x, y] = [x * Math.cos(first) + y * Math.sin(first), y * Math.cos(first) - x * Math.sin(first)];
    angle += first;
  }
  return { x: x - width / 2, y: y - height / 2, width, height, rotation: (-angle * 180) / Math.PI };
}

/** A line that runs leftwards or upwards counts as flipped. */
export function runsBackwards({ attributes }: XmlElement, axis: 'x' | 'y'): boolean {
  return (points(attributes[`svg:${axis}2`]) ?? 0) < (points(attributes[`svg:${axis}1`]) ?? 0);
}
