import { createServer, type IncomingMessage, type Server } from 'node:http';
import { json } from 'node:stream/consumers';
import { checkScore, type Submission, type Verdict } from './check.ts';

const MOST_BYTES = 1024 * 1024;

const refusal = (status: number, message: string): [number, Verdict] => [
  status,
  { ok: false, message },
];

async function answer(request: IncomingMessage): Promise<[status: number, verdict: Verdict]> {
  if (request.method !== 'POST' || request.url !== '/scores')
    return refusal(404, 'POST to /scores');
  // Node reads no more of a body than its stated length.
  if (!(Number(request.headers['content-length']) <= MOST_BYTES)) {
    return refusal(413, `the body must have a stated length of at most ${MOST_BYTES} bytes`);
  }
  const submission = await json(request).catch(() => undefined);
  if (typeof submission !== 'object' || !submission)
    return refusal(400, 'the body must be a JSON object');
  const verdict = checkScore(submission as Submission);
  return [verdict.ok ? 200 : 422, verdict];
}

/** A server that believes no score until it has played the game itself. */
export function createScoreServer(): Server {
  return createServer(async (request, response) => {
    const [status, verdict] = await answer(request);
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(verdict));
  });
}
