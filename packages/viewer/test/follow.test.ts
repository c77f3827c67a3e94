import { expect, test } from 'vitest';
import { goTo, isBusy } from '../src/player/model/playhead.ts';
import { advanceShow, createShow, jumpToEvent, select } from '../src/player/model/show.ts';
import { gunner, owner, record } from './scene.ts';

test('the camera goes to where the robot that it follows dies', async () => {
  const doomed = owner([], 'move 42, (SPEED)\nnop 400\nmove 0, (ALIVE)');
  const { replay, events } = await record([gunner, doomed], 4200);
  const death = events.find(({ type, race }) => type === 'destroyed' && race === 1);
  const show = createShow(replay);
  function settle() {
    do advanceShow(show, 16, () => 0);
    while (isBusy(show.head));
  }
  goTo(show.head, death.cycle - 200);
  select(show, { race: 1, id: 0 });
  settle();
  expect(show.focus.x).toBeLessThan(death.x);
  jumpToEvent(show, 1);
  settle();
  expect(show.focus).toMatchObject({ x: death.x, y: death.y });
});
