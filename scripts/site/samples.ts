import { zipSync } from 'fflate';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { samplePath, SAMPLES, type Sample } from '../../src/app/start/samples.ts';

/** Fixed, so that an unchanged site builds to the same bytes and offers no update. */
const MODIFIED = new Date(2020, 0, 1);

function zipSample(root: string, sample: Sample): Uint8Array {
  const folder = join(root, 'fixtures', sample.under ?? 'corpus', sample.name);
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort()
    .map((path) => [path.replaceAll('\\', '/'), readFileSync(join(folder, path))] as const);
  return zipSync(Object.fromEntries(files), { mtime: MODIFIED });
}

/** Zips the start screen's samples. */
export function samples(): Plugin {
  return {
    name: 'checksmith:samples',
    generateBundle() {
      for (const sample of SAMPLES) {
        const source = zipSample(this.environment.config.root, sample);
        this.emitFile({ type: 'asset', fileName: samplePath(sample), source });
      }
    },
    configureServer({ middlewares, config }) {
      for (const sample of SAMPLES) {
        middlewares.use(`/${samplePath(sample)}`, (_, response) =>
          response.end(zipSample(config.root, sample)),
        );
      }
    },
  };
}
