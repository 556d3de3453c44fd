import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

// An engine folder may import only those before it.
const ENGINE_ORDER = [
  'base',
  'formats',
  'capture',
  'pointer',
  'diff',
  'checks',
  'task',
  'grade',
  'edits',
  'vary',
  'policy',
  'draft',
  'recommend',
  'prove',
  'suite',
  'review',
  'bundle',
];

const HOST_IMPORTS = {
  regex: '^(node:|svelte)|^(\\.\\./)+(app|cli|node|verifier)/',
  message: 'The engine runs in every host: take what you need as an argument.',
};

function engineLayer(folder, index) {
  const later = ENGINE_ORDER.slice(index + 1);
  const upward = {
    regex: `^(\\.\\./)+(${later.join('|')})/`,
    message: `${folder}/ may import only the engine folders before it.`,
  };
  return {
    files: [`src/engine/${folder}/**/*.ts`],
    ignores: ['**/*.test.ts', '**/testing.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: later.length ? [HOST_IMPORTS, upward] : [HOST_IMPORTS] },
      ],
      'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'process', 'Buffer', 'DOMParser'],
    },
  };
}

export default defineConfig(
  { ignores: ['dist', 'lib', 'fixtures', 'test-results', 'playwright-report', '.interop'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  ENGINE_ORDER.map(engineLayer),
);
