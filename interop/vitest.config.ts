import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['interop/*.test.ts'],
    fileParallelism: false,
    testTimeout: 300_000,
    // The first run installs the harnesses.
    hookTimeout: 1_800_000,
  },
});
