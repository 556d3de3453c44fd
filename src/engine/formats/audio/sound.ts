import FFT from 'fft.js';
import { LIMITS, LimitError } from '../../base/limits';
import type { Decode } from './decoders/types';
import { mediaKind, type MediaKind } from './kind';

/** A sound as a row of spectra, which a lossy encoder leaves nearly as they were. */
export interface Sound {
  seconds: number;
  /** `BANDS` levels for each `STEP` of a second, of all channels mixed. */
  levels: Float32Array;
  steps: number;
}

export const STEP = 0.025;
export const BANDS = 48;
const RATE = 8000;
const WINDOW = 512;
const [LOWEST_HZ, HIGHEST_HZ] = [60, 3400];

const DECODERS: Partial<Record<MediaKind, () => Promise<{ decode: Decode }>>> = {
  wav: () => import('./decoders/wav'),
  flac: () => import('./decoders/flac'),
  mp3: async () => (await import('./decoders/mp3')).start(),
  ogg: async () => (await import('./decoders/ogg')).start(),
};

const loaded = new Map<MediaKind | undefined, Decode | undefined>();
const sounds = new WeakMap<Uint8Array, Sound>();

export async function loadDecoder(kind: MediaKind): Promise<void> {
  if (!loaded.has(kind)) loaded.set(kind, (await DECODERS[kind]?.())?.decode);
}

export function hasDecoder(bytes: Uint8Array): boolean {
  return loaded.get(mediaKind(bytes)) !== undefined;
}

/** Throws when the sound cannot be decoded. */
export function soundOf(bytes: Uint8Array): Sound {
  return sounds.get(bytes) ?? sounds.set(bytes, spectraOf(mixedDown(bytes))).get(bytes)!;
}

/** One channel at `RATE`. Each sample is shared between the two nearest new ones, which dulls what would alias. */
function mixedDown(bytes: Uint8Array): Float32Array {
  const decode = loaded.get(mediaKind(bytes));
  if (!decode) throw new Error('only the sound of WAV, MP3, FLAC and Ogg files is decoded');
  let mixed = new Float32Array(RATE);
  let time = 0;
  decode(bytes, (channels, sampleRate) => {
    const [step, length] = [RATE / sampleRate, channels[0]!.length];
    const needed = Math.ceil(time + length * step) + 2;
    if (!(needed <= LIMITS.soundSeconds * RATE))
      throw new LimitError(`its sound is longer than ${LIMITS.soundSeconds / 3600} hours`);
    if (needed > mixed.length) {
      const grown = new Float32Array(Math.max(needed, 2 * mixed.length));
      grown.set(mixed);
      mixed = grown;
    }
    const weight = step / channels.length;
    for (const samples of channels) {
      for (let i = 0; i < length; i++) {
        const at = time + i * step;
        const [before, late] = [Math.floor(at), at - Math.floor(at)];
        mixed[before]! += samples[i]! * weight * (1 - late);
        mixed[before + 1]! += samples[i]! * weight * late;
      }
    }
    time += length * step;
  });
  return mixed.subarray(0, Math.round(time));
}

function spectraOf(samples: Float32Array): Sound {
  const hop = STEP * RATE;
  const steps = Math.floor(samples.length / hop);
  const levels = new Float32Array(steps * BANDS);
  const fft = new FFT(WINDOW);
  const hann = Float64Array.from({ length: WINDOW }, (_, i) => Math.sin((Math.PI * i) / WINDOW) ** 2);
  const bandOfBin = Array.from({ length: WINDOW / 2 }, (_, bin) =>
    Math.floor(
      (BANDS * Math.log((bin * RATE) / WINDOW / LOWEST_HZ + 2) - BANDS * Math.log(3)) /
        Math.log((HIGHEST_HZ / LOWEST_HZ + 2) / 3),
    ),
  );
  const [frame, spectrum] = [new Float64Array(WINDOW), new Float64Array(2 * WINDOW)];
  for (let step = 0; step < steps; step++) {
    const start = step * hop + (hop - WINDOW) / 2;
    for (let i = 0; i < WINDOW; i++)
      frame[i] = start + i < 0 || start + i >= samples.length ? 0 : hann[i]! * samples[start + i]!;
    fft.realTransform(spectrum, frame);
    for (let bin = 0; bin < bandOfBin.length; bin++) {
      const band = bandOfBin[bin]!;
      if (band >= 0 && band < BANDS)
        levels[step * BANDS + band]! += spectrum[2 * bin]! ** 2 + spectrum[2 * bin + 1]! ** 2;
    }
  }
  // A tone at full scale comes to about 1.
  return {
    seconds: samples.length / RATE,
    steps,
    levels: levels.map((power) => Math.sqrt(power) / (WINDOW / 3)),
  };
}

export function levelAt({ levels }: Sound, step: number): number {
  let power = 0;
  for (let at = step * BANDS; at < (step + 1) * BANDS; at++) power += levels[at]! ** 2;
  return Math.sqrt(power);
}
