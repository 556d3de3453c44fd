/** Takes the samples as they are decoded, an array from -1 to 1 for each channel. */
export type SampleSink = (channels: readonly Float32Array[], sampleRate: number) => void;

export type Decode = (bytes: Uint8Array, write: SampleSink) => void;
