import { encodeReplay, Item, playMatch } from '@bw/server-core';
import { codeBlocks, runExample } from '@private/testing';
import { expect, test } from 'vitest';
import { takeApart } from './files/parts.ts';
import { flatMap } from './stage.ts';

test('the README examples run', async () => {
  const [match, stepping] = codeBlocks('packages/server-core/README.md', 'ts');
  expect(await runExample(match)).toEqual(['player 1 wins with 1 robot']);
  expect(await runExample(stepping)).toEqual(['true 1', '0']);
});

test('the examples of docs/bubble-world/replays.md print what their comments say', async () => {
  const code = codeBlocks('docs/bubble-world/replays.md', 'ts').join('\n');
  const promised = [...code.matchAll(/^console\.log.* \/\/ (.*)$/gm)].map((line) => line[1]);
  expect(promised).toHaveLength(6);
  expect(await runExample(code)).toEqual(promised);
});

test('the round in docs/formats/files.md is written as it says', async () => {
  const bots = [
    (computer) => computer.orderItem(Item.Robot),
    (computer) => computer.giveToRobot(9, Item.Hammer),
  ];
  const { replay } = await playMatch({ terrain: flatMap(), bots, cycles: 50 });
  expect(takeApart(encodeReplay(replay)).log.toString('hex')).toBe('00010781040902ff');
});
