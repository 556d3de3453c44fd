import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { stageSqlite } from './scripts/site/stage-sqlite.ts';

export default defineConfig({
  // Relative, so that the site works under any path of any host.
  base: './',
  plugins: [stageSqlite(), svelte()],
  worker: { format: 'es' },
  build: {
    outDir: process.env.CHECKSMITH_DIST ?? 'dist',
    emptyOutDir: true,
    target: 'es2022',
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
});
