import { createBoa, startBoaRound, stepBoa, stepBoaRound } from '@retro/boa';
import { expect, test } from 'vitest';
import { aboutToEat, play } from './helpers.ts';

const feed = (round, inputs) => inputs.split(' ').reduce(stepBoaRound, round);

test('two quick turns are played on two ticks', () => {
  const { boa } = feed(startBoaRound(createBoa()), 'up left tick tick');
  expect(boa).toEqual(play(createBoa(), 'ul'));
});

test('a pause holds the boa until a direction or resume, and needs a boa under way', () => {
  const waiting = startBoaRound(createBoa());
  expect(stepBoaRound(waiting, 'tick')).toBe(waiting);
  expect(stepBoaRound(waiting, 'pause').paused).toBe(false);
  const paused = feed(waiting, 'up tick pause');
  expect(stepBoaRound(paused, 'tick')).toBe(paused);
  expect(feed(paused, 'resume tick').boa.tick).toBe(2);
  expect(feed(paused, 'left tick').boa.direction).toBe('left');
});

test('points set a record until the autopilot has moved, even if the player takes over', () => {
  const start = startBoaRound(aboutToEat({ record: 5 }));
  const alone = feed(start, 'autopilot autopilot right tick');
  expect(alone.boa).toMatchObject({ score: 10, record: 10 });
  expect(alone.boa.events).toContainEqual({ type: 'record' });

  const helped = feed(
    startBoaRound({ ...start.boa, prey: { x: 22, y: 12 } }),
    'autopilot tick right tick',
  );
  expect(helped).toMatchObject({ autopilot: false, helped: true, boa: { score: 10, record: 5 } });
  expect(helped.boa.events).not.toContainEqual({ type: 'record' });

  const later = feed(alone, `autopilot${' tick'.repeat(60)}`).boa;
  expect([later.score > 10, later.record]).toEqual([true, 10]);
});

test('a round that is over takes no input', () => {
  const over = feed(startBoaRound(createBoa({ time: 1 })), 'up tick');
  for (const input of ['tick', 'left', 'pause', 'autopilot']) {
    expect(stepBoaRound(over, input)).toBe(over);
  }
});

test('a log of turns that went through JSON has null for no turn', () => {
  const turns = [undefined, 'up', undefined, 'left', undefined];
  const logged = JSON.parse(JSON.stringify(turns));
  expect(logged.reduce(stepBoa, createBoa())).toEqual(turns.reduce(stepBoa, createBoa()));
});
