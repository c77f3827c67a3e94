import { BOA_CONTROLS, boaDirectionForKey, createBoa, queueBoaTurn, stepBoa } from '@retro/boa';
import { expect, test } from 'vitest';

const moving = (options = {}) => stepBoa(createBoa({ seed: 1, ...options }), 'right');
const press = (boa, ...keys) => keys.reduce((turns, key) => queueBoaTurn(boa, turns, key), []);

test('up then left within one tick are two turns on two ticks', () => {
  const turns = press(moving(), 'up', 'left');
  const first = stepBoa(moving(), turns[0]);
  expect([first.head, stepBoa(first, turns[1]).head]).toEqual([
    { x: 21, y: 11 },
    { x: 20, y: 11 },
  ]);
});

test('a held key and a turn straight back take no place in the queue', () => {
  expect(press(moving(), 'right', 'right', 'left', 'up', 'up', 'down', 'left')).toEqual([
    'up',
    'left',
  ]);
});

test('the queue holds two turns, or as many as asked', () => {
  expect(press(moving(), 'up', 'left', 'down')).toHaveLength(2);
  expect(press(moving({ queuedTurns: 3 }), 'up', 'left', 'down')).toHaveLength(3);
});

test('any first key starts the game', () => {
  expect(press(createBoa(), 'right')).toEqual(['right']);
  expect(press(createBoa(), 'left', 'up')).toEqual(['right', 'up']);
});

test('the queue given is left alone', () => {
  expect(queueBoaTurn(moving(), Object.freeze(['up']), 'left')).toEqual(['up', 'left']);
});

test('the joystick is the default, and the keypad stands in for it', () => {
  expect(BOA_CONTROLS[0]).toBe('joystick');
  expect([...'82465'].map((key) => boaDirectionForKey(key))).toEqual([
    'up',
    'down',
    'left',
    'right',
    undefined,
  ]);
  expect(boaDirectionForKey('8', 'arrows')).toBeUndefined();
  for (const control of BOA_CONTROLS) expect(boaDirectionForKey('ArrowLeft', control)).toBe('left');
});
