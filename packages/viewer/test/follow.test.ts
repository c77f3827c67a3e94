import { expect, test } from 'vitest';
import { goTo, isBusy } from '../src/player/model/playhead.ts';
import { advanceState, createState, jumpToEvent, select } from '../src/player/model/state.ts';
import { gunner, owner, record } from './scene.ts';

test('the camera goes to where the robot that it follows dies', async () => {
  const doomed = owner([], 'move 42, (SPEED)\nnop 400\nmove 0, (ALIVE)');
  const { replay, events } = await record([gunner, doomed], 4200);
  const death = events.find(({ type, race }) => type === 'destroyed' && race === 1);
  const state = createState(replay);
  function settle() {
    do advanceState(state, 16, () => 0);
    while (isBusy(state.head));
  }
  goTo(state.head, death.cycle - 200);
  select(state, { race: 1, id: 0 });
  settle();
  expect(state.focus.x).toBeLessThan(death.x);
  jumpToEvent(state, 1);
  settle();
  expect(state.focus).toMatchObject({ x: death.x, y: death.y });
});
