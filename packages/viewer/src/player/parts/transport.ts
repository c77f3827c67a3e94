import { Rules } from '@bw/server-core';
import { grouped } from '@private/checks';
import { button, changeDetector, icon, make, type Part, setText, withAttributes } from '../dom.ts';
import { Icon } from '../icons.ts';
import { isSeeking, keepUp } from '../model/playhead.ts';
import { jumpToEvent, type Show, step, togglePlay } from '../model/show.ts';

/** Times real time. */
export const SPEEDS: readonly number[] = [0.05, 0.25, 1, 2, 4, 8, 16, 64, 256];

function clockTime(cycle: number): string {
  const seconds = Math.floor(cycle / Rules.CyclesPerSecond);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}

function createSpeedMenu({ head }: Show): HTMLSelectElement {
  const speeds = [...new Set([...SPEEDS, head.speed])].sort((a, b) => a - b);
  const options = speeds.map(
    (speed) => new Option(`${speed}×`, `${speed}`, false, speed === head.speed),
  );
  const menu = make('select', '', ...options);
  menu.addEventListener('input', () => {
    head.speed = Number(menu.value);
    head.keepingUp = false;
  });
  return withAttributes(menu, { 'aria-label': 'Speed', title: 'Speed' });
}

/** The buttons that move in time, and the clock. */
export function createTransport(show: Show): Part {
  const { head } = show;
  const play = button('Play', '', () => togglePlay(show));
  play.className = 'play';
  const live = button('Live', 'Live', () => keepUp(head));
  live.className = 'live';
  const time = make('span', 'time');
  const cycle = make('span', 'cycle');
  const element = make(
    'div',
    'transport',
    button('Previous event', icon(Icon.EventBack), () => jumpToEvent(show, -1)),
    button('One cycle back', icon(Icon.StepBack), () => step(show, -1)),
    play,
    button('One cycle on', icon(Icon.StepOn), () => step(show, 1)),
    button('Next event', icon(Icon.EventOn), () => jumpToEvent(show, 1)),
    createSpeedMenu(show),
    live,
    make('span', 'clock', time, cycle),
  );
  const hasChanged = changeDetector();
  return {
    element,
    update(): void {
      if (hasChanged(head.playing)) {
        const label = head.playing ? 'Pause' : 'Play';
        withAttributes(play, { title: label, 'aria-label': label }).replaceChildren(
          icon(Icon[label]),
        );
      }
      live.hidden = !head.live;
      withAttributes(live, { 'aria-pressed': head.keepingUp });
      setText(time, `${clockTime(head.world.cycle)} / ${clockTime(head.scout.replay.lastCycle)}`);
      setText(cycle, `cycle ${grouped(head.world.cycle)}`);
      element.classList.toggle('seeking', isSeeking(head) && !head.playing);
    },
  };
}
