import { transformSync } from 'esbuild';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';

const SOURCE = 'src/app/platform/service-worker.ts';

function writeServiceWorker(root: string, site: string): void {
  const files = readdirSync(site, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(site, path)).isFile())
    .map((path) => path.replaceAll('\\', '/'))
    .sort();
  const hash = createHash('sha256');
  for (const file of files) hash.update(file).update(readFileSync(join(site, file)));
  const { code } = transformSync(readFileSync(join(root, SOURCE), 'utf8'), {
    loader: 'ts',
    format: 'iife',
    define: {
      SITE_VERSION: JSON.stringify(hash.digest('hex').slice(0, 16)),
      // Some hosts redirect index.html to its folder, and a redirected answer cannot serve a navigation.
      SITE_FILES: JSON.stringify(files.map((file) => (file === 'index.html' ? './' : file))),
    },
  });
  writeFileSync(join(site, 'service-worker.js'), code);
}

/** Makes the site installable, with a service worker that lists every built file. */
export function offline(): Plugin {
  return {
    name: 'checksmith:offline',
    apply: 'build',
    transformIndexHtml: () => [
      { tag: 'link', attrs: { rel: 'manifest', href: './manifest.webmanifest' }, injectTo: 'head' },
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: './icon-192.png' }, injectTo: 'head' },
    ],
    writeBundle() {
      const { root, build } = this.environment.config;
      writeServiceWorker(root, resolve(root, build.outDir));
    },
  };
}
