import { createKafka, kafkaFromJson, stepKafka } from '@retro/kafka-maze/game';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createStore, played, undone } from '../src/kafka-store/store.ts';

test('the store undoes turns, saves each change, and draws no complaint from Redux', () => {
  const complaints = vi.spyOn(console, 'error');
  onTestFinished(() => complaints.mockRestore());
  const start = createKafka({ seed: 1 });
  const saves = [];
  const store = createStore(start, (json) => saves.push(json));

  // The first is a step into the border.
  for (const action of ['left', 'destroy', 'right', 'renounce']) store.dispatch(played(action));
  store.dispatch(undone());
  const expected = ['destroy', 'right'].reduce(stepKafka, start);
  expect([store.getState().kafka, saves.length]).toEqual([expected, 4]);

  const resumed = createStore(kafkaFromJson(saves.at(-1)).kafka, () => {});
  resumed.dispatch(played('destroy'));
  expect(resumed.getState().kafka).toEqual(stepKafka(expected, 'destroy'));

  for (let i = 0; i < 3; i++) store.dispatch(undone());
  expect(store.getState().kafka).toBe(start);
  expect(complaints).not.toHaveBeenCalled();
});
