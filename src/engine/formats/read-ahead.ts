/** An asynchronous reading, made when the file is loaded so that grading can take its result synchronously. */
export interface ReadAhead<Value> {
  prepare(bytes: Uint8Array): Promise<void>;
  /** Throws what the reading threw. */
  result(bytes: Uint8Array): Value;
}

export function readAhead<Value>(read: (bytes: Uint8Array) => Promise<Value>): ReadAhead<Value> {
  const started = new WeakMap<Uint8Array, Promise<void>>();
  const results = new WeakMap<Uint8Array, PromiseSettledResult<Value>>();
  async function settle(bytes: Uint8Array): Promise<void> {
    const [result] = await Promise.allSettled([read(bytes)]);
    results.set(bytes, result);
  }
  return {
    prepare: (bytes) => started.get(bytes) ?? started.set(bytes, settle(bytes)).get(bytes)!,
    result(bytes) {
      const result = results.get(bytes);
      if (!result) throw new Error('it has not been loaded');
      if (result.status === 'rejected') throw result.reason;
      return result.value;
    },
  };
}
