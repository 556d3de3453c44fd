import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { InputError, messageOf } from '../../engine/base/errors';
import { packagePath } from '../../node/package-root';
import { command, wholeNumber } from '../command';
import { serveFolder } from '../static-server';

/** Always the same, since a browser keeps recent work by address. */
const USUAL_PORT = 4747;

async function listen(site: string, port: number | undefined): Promise<Server> {
  try {
    return await serveFolder(site, port ?? USUAL_PORT);
  } catch (error) {
    if (port !== undefined)
      throw new InputError(`Port ${port} cannot be used (${messageOf(error)}). Choose another.`);
    console.error(
      `Port ${USUAL_PORT} is taken, so another is used. Work saved at the usual address is not listed at this one.`,
    );
    return serveFolder(site, 0);
  }
}

export const run = command(
  {
    operands: [],
    about: 'Serves the page on the loopback address until it is interrupted. Captures stay in the browser.',
    options: { port: { value: 'N', help: `The port; ${USUAL_PORT} by default, and 0 for any free one` } },
  },
  async (_, values) => {
    const port = values.port === undefined ? undefined : wholeNumber('port', values.port, 0, 65535);
    const site = packagePath('dist');
    if (!existsSync(join(site, 'index.html')))
      throw new InputError(`The page is not built. Run "npm run build" in ${packagePath('.')}.`);
    const server = await listen(site, port);
    console.log(`Checksmith is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    return 0;
  },
);
