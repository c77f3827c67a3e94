import { once } from 'node:events';
import { afterAll, expect, test } from 'vitest';
import { playAndRecord } from '../src/score-server/player.ts';
import { createScoreServer } from '../src/score-server/server.ts';

const server = createScoreServer().listen(0, '127.0.0.1');
await once(server, 'listening');
afterAll(() => server.close().closeAllConnections());

async function post(body) {
  const url = `http://127.0.0.1:${server.address().port}/scores`;
  const response = await fetch(url, { method: 'POST', body });
  return [response.status, await response.json()];
}

const honest = playAndRecord('monday', 30);

test('a true score is accepted', async () => {
  expect(honest.turns).toContain(null);
  expect(await post(JSON.stringify(honest))).toEqual([200, { ok: true, score: 30 }]);
});

test.each([
  ['a higher score', { score: 40 }, /score 30/],
  ['another seed', { seed: 'tuesday' }, /score 0/],
  ['half a game', { turns: honest.turns.slice(0, 9) }, /not over/],
  ['a turn that is none', { turns: ['north'] }, /^direction must be/],
  ['a seed that is none', { seed: 0.5 }, /^seed must be/],
  ['no turns', { turns: undefined }, /^turns must be/],
  ['too many turns', { turns: new Array(100_001).fill(null) }, /at most 100000/],
])('%s is refused', async (_, changes, message) => {
  const answer = await post(JSON.stringify({ ...honest, ...changes }));
  expect(answer).toEqual([422, { ok: false, message: expect.stringMatching(message) }]);
});

test.each([
  [400, '{"seed":'],
  [400, 'null'],
  [413, ' '.repeat(1024 * 1024 + 1)],
])('a body that is no submission gets %i', async (status, body) => {
  expect((await post(body))[0]).toBe(status);
});
