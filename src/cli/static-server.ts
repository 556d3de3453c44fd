import { createServer, type Server } from 'node:http';
import sirv from 'sirv';

/** Serves a folder's files to this machine alone. Port 0 takes any free one. */
export function serveFolder(folder: string, port: number): Promise<Server> {
  // `dev` looks at the disk for each request, so that a rebuilt page is served at once.
  const server = createServer(sirv(folder, { dev: true, etag: true }));
  return new Promise((resolve, reject) =>
    server.once('error', reject).listen(port, '127.0.0.1', () => resolve(server)),
  );
}
