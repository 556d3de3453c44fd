import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { ROOT } from './captures';

export const SITE = resolve(ROOT, process.env.CHECKSMITH_DIST ?? 'dist');

export function originOf(server: Server): string {
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export function shutDown(server: Server): void {
  server.close();
  server.closeAllConnections();
}
