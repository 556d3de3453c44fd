import { svelte } from '@sveltejs/vite-plugin-svelte';
import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { samples } from './scripts/site/samples.ts';
import { securityPolicy } from './scripts/site/security-policy.ts';
import { stageSqlite } from './scripts/site/stage-sqlite.ts';

const offline = VitePWA({
  filename: 'service-worker.js',
  manifest: false,
  injectRegister: false,
  workbox: {
    globPatterns: ['**/*'],
    maximumFileSizeToCacheInBytes: 32 * 1024 * 1024,
    ignoreURLParametersMatching: [/./],
    // Other sites may lie under this one's path, and their pages are not ours to answer.
    navigateFallback: null,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

export default defineConfig({
  // Relative, so that the site works under any path of any host.
  base: './',
  plugins: [stageSqlite(), svelte({ configFile: false }), samples(), securityPolicy(), offline],
  // Only secretlint's rules for key files on disk import these, and the page does not run those.
  resolve: {
    alias: [{ find: /^node:(fs|path|crypto)$/, replacement: resolve('scripts/site/no-module.ts') }],
  },
  worker: { format: 'es', rolldownOptions: { checks: { bundlerTimings: false } } },
  build: {
    outDir: process.env.CHECKSMITH_DIST ?? 'dist',
    emptyOutDir: true,
    // The first versions with CSS light-dark().
    target: ['chrome123', 'firefox120', 'safari17.5'],
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { checks: { bundlerTimings: false } },
    // The engine is one chunk, which only its workers load.
    chunkSizeWarningLimit: 1500,
  },
});
