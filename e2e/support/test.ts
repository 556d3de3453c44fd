import { test as base, expect } from '@playwright/test';

interface Fixtures {
  /** Origins besides the page's own that the test has set up, such as a judge's. */
  allowedOrigins: string[];
  watchPage: void;
}

/** Every test also fails on an uncaught error, a breach of the security policy, or a request elsewhere. */
export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to learn what a fixture needs
  allowedOrigins: ({}, use) => use([]),
  watchPage: [
    async ({ context, baseURL, allowedOrigins }, use) => {
      const faults: string[] = [];
      context.on('weberror', (event) => faults.push(`Uncaught: ${event.error().stack}`));
      context.on('console', (message) => {
        if (/Content Security Policy/i.test(message.text())) faults.push(message.text());
      });
      context.on('request', (request) => {
        const { protocol, origin } = new URL(request.url());
        const allowed = [new URL(baseURL!).origin, ...allowedOrigins];
        if (protocol.startsWith('http') && !allowed.includes(origin)) faults.push(`Fetched ${request.url()}`);
      });
      await use();
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
