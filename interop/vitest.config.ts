import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['interop/*.test.ts'],
    fileParallelism: false,
    // The first run installs the harnesses, and builds the Debian roots.
    testTimeout: 1_800_000,
    hookTimeout: 1_800_000,
  },
});
