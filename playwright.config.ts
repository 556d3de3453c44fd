import { defineConfig } from '@playwright/test';
import { findChromium } from './e2e/support/browsers';

const port = Number(process.env.CHECKSMITH_PORT ?? 4179);
// Under a sub-path, as on GitHub Pages, so that every test also shows that the site's links are relative.
const base = '/some/path/';
const baseURL = `http://127.0.0.1:${port}${base}`;

export default defineConfig({
  testDir: 'e2e',
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  fullyParallel: true,
  workers: 2,
  use: {
    baseURL,
    actionTimeout: 30_000,
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: findChromium() },
    // Caching the whole site takes longer than most tests do. The offline tests allow it.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
  projects: [
    { name: 'chromium', testMatch: '*.spec.ts' },
    // These need a desktop's programs, so `npm test` leaves them out.
    { name: 'firefox', testMatch: '*.firefox.ts', timeout: 180_000 },
  ],
  webServer: {
    command: `vite preview --host 127.0.0.1 --port ${port} --strictPort --base ${base}`,
    url: baseURL,
  },
});
