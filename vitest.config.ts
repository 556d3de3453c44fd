import { defineConfig } from 'vitest/config';

export default defineConfig({
  // By default one core is left free, which on two is half the machine.
  test: { include: ['src/**/*.test.ts'], maxWorkers: '100%', testTimeout: 120_000, hookTimeout: 120_000 },
});
