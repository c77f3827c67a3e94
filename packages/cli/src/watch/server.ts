import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Feed } from './feed.ts';
import { loadFiles, type ServedFile } from './files.ts';
import { CYCLE_HEADER, FINAL, REPLAY_PATH, SNAPSHOT_HEADER } from './protocol.ts';

const LOOPBACK = '127.0.0.1';
/** Any port, since a tunnel may change it. */
const OWN_HOST = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/i;
/** Answers share their bytes, and these two bound what stalled browsers can hold. */
const MAX_CONNECTIONS = 64;
const IDLE_MS = 30_000;
const SECRET_BYTES = 12;

const HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

interface WatchServer {
  readonly url: string;
  /** From now on it keeps the process alive. */
  hold(): void;
  close(): void;
}

/** A page elsewhere gives itself away by its origin, or by its host if its name points at us. */
function isOwn({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return OWN_HOST.test(host) && (origin === undefined || origin === `http://${host}`);
}

function send(response: ServerResponse, status: number, { type, body }: ServedFile): void {
  response.writeHead(status, { ...HEADERS, 'content-type': type }).end(body);
}

function sendError(response: ServerResponse, status: number, reason: string): void {
  send(response, status, { type: 'text/plain; charset=utf-8', body: `${reason}\n` });
}

function sendReplay(
  request: IncomingMessage,
  response: ServerResponse,
  feed: Feed,
  cycle?: number,
): void {
  if (cycle !== undefined) response.setHeader(CYCLE_HEADER, cycle);
  const snapshot = feed.snapshot();
  const name = snapshot?.live ? `${snapshot.cycle}` : FINAL;
  if (!snapshot || request.headers[SNAPSHOT_HEADER] === name) {
    response.writeHead(204, HEADERS).end();
    return;
  }
  response.setHeader(SNAPSHOT_HEADER, name);
  send(response, 200, { type: 'application/octet-stream', body: snapshot.bytes });
}

/** Serves the page and the feed on loopback. Port 0 is any free one. */
export async function serveFeed(feed: Feed, port: number, cycle?: number): Promise<WatchServer> {
  const files = loadFiles();
  // A replay holds every player's requests, so other programs on the machine must not find it.
  const root = `/${randomBytes(SECRET_BYTES).toString('hex')}/`;
  const server = createServer((request, response) => {
    const [whole] = (request.url ?? '').split('?');
    const path = whole.startsWith(root) ? whole.slice(root.length) : undefined;
    const file = path === undefined ? undefined : files.get(path);
    if (!isOwn(request)) sendError(response, 403, 'Only pages of this address are answered.');
    else if (request.method !== 'GET' && request.method !== 'HEAD')
      sendError(response.setHeader('allow', 'GET, HEAD'), 405, 'Nothing can be changed from here.');
    else if (file) send(response, 200, file);
    else if (path !== REPLAY_PATH)
      sendError(response, 404, 'There is no such page. Use the whole address that bw printed.');
    else sendReplay(request, response, feed, cycle);
  });
  server.maxConnections = MAX_CONNECTIONS;
  server.setTimeout(IDLE_MS);
  await once(server.listen(port, LOOPBACK), 'listening');
  // A command that fails must end, browser or no browser.
  server.unref().on('connection', (socket) => socket.unref());
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}${root}`,
    hold: () => void server.ref(),
    close: () => server.close().closeAllConnections(),
  };
}
