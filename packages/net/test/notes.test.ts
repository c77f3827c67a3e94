import { runBot } from '@bw/net';
import { encodeReplay, playMatch, replayNotes } from '@bw/server-core';
import { expect, test } from 'vitest';
import {
  arena,
  framed,
  hello,
  hex,
  idle,
  rawClient,
  startServer,
  strandedRobot,
} from './support.ts';

async function chatty(computer) {
  computer.note('\ufeffé🫧\ud800', { x: -32_768, y: 32_767 });
  await computer.readGameInfo();
  // More requests than the wire takes at once, with notes between them.
  for (let i = 0; i < 80; i++) {
    computer.readGameInfo();
    computer.note(`${i}`.repeat(300));
  }
  await computer.readGameInfo();
  for (let i = 0; i < 11_000; i++) computer.note('');
}

test('notes give the same replay in process and over TCP', async () => {
  const local = await playMatch({ terrain: arena(), cycles: 4200, bots: [chatty, idle] });
  const { port, result } = await startServer({ opponents: [idle] });
  await runBot(chatty, { port });
  const { replay } = await result;
  expect(replayNotes(replay)).toHaveLength(10_001);
  expect(replayNotes(replay)[80].cycle).toBe(81 * 42);
  expect(Buffer.compare(encodeReplay(replay), encodeReplay(local.replay))).toBe(0);
});

test('notes do not buy a client more time to think', async () => {
  const { port, result } = await startServer({ opponents: [idle], thinkMs: 100 });
  const client = await rawClient(port);
  client.send(hello());
  const chatter = setInterval(() => client.send(framed(hex('04 00 0000 0000 41'))), 5);
  const { outcomes } = await result.finally(() => clearInterval(chatter));
  expect(outcomes[0].error).toMatchObject({ code: 'silent' });
});

test('not-in-zone comes behind a status that the first clients know', async () => {
  const { port } = await startServer({ world: strandedRobot() });
  const client = await rawClient(port);
  client.send(hello(), framed(hex('02 03 00 0000 00000000 ffff')));
  await client.next();
  await runBot(() => {}, { port });
  expect(await client.next()).toEqual(framed(hex('82 00 09 0e')));

  const again = await startServer({ world: strandedRobot(), opponents: [idle] });
  const answers = [];
  await runBot(async (computer) => answers.push(await computer.writeRobotMemory(0, 0, [])), again);
  expect(answers).toEqual([{ ok: false, reason: 'not-in-zone' }]);
});
