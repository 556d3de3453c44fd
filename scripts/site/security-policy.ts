import type { Plugin } from 'vite';

/**
 * The page can reach only its own origin. The engine's worker starts from a blob, and so inherits this.
 * A worker that starts from a file does not, which is how the judge's alone reaches the author's endpoint.
 */
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  "connect-src 'self'",
  // CodeMirror and the menus write their own styles.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' blob: data:",
  "font-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** As a meta tag, since a static host may not let us set headers. */
export function securityPolicy(): Plugin {
  return {
    name: 'checksmith:security-policy',
    apply: 'build',
    transformIndexHtml: () => [
      {
        tag: 'meta',
        attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY },
        injectTo: 'head-prepend',
      },
    ],
  };
}
