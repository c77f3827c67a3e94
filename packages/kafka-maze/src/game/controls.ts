import { checkString } from '@private/checks';
import type { KafkaAction } from './kafka.ts';

/** The letters are original, and the arrows ours. */
const ACTION_BY_KEY: Readonly<Record<string, KafkaAction>> = {
  a: 'up',
  z: 'down',
  k: 'left',
  l: 'right',
  r: 'renounce',
  d: 'destroy',
  arrowup: 'up',
  arrowdown: 'down',
  arrowleft: 'left',
  arrowright: 'right',
};

/**
 * The action that a key means, if any.
 *
 * Keys go by their letter, in either case, so any layout and Caps Lock work.
 *
 * @param key - Named as by `KeyboardEvent.key`: `'a'`, `'ArrowUp'`.
 * @group Write a front end
 * @throws TypeError when `key` is not a string.
 * @example
 * ```ts
 * import { kafkaActionForKey } from '@retro/kafka-maze/game';
 *
 * console.log(kafkaActionForKey('R')); // renounce
 * ```
 */
export function kafkaActionForKey(key: string): KafkaAction | undefined {
  const name = checkString('key', key).toLowerCase();
  return Object.hasOwn(ACTION_BY_KEY, name) ? ACTION_BY_KEY[name] : undefined;
}
