import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

export interface StaticServer {
  /** Ends with a slash. */
  readonly url: string;
  close(): void;
}

// Files are never at the root, so that a link that is not relative fails.
const SUB_PATH = '/some/sub-path';

/** Serves a folder on a loopback port of its own. */
export async function serveFolder(folder: string): Promise<StaticServer> {
  const serve = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (request.url?.startsWith(`${SUB_PATH}/`)) {
      request.url = request.url.slice(SUB_PATH.length);
      serve(request, response);
    } else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}/`,
    close: () => server.close().closeAllConnections(),
  };
}
