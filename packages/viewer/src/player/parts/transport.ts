import { Rules } from '@bw/server-core';
import { grouped } from '@private/checks';
import {
  button,
  changeDetector,
  icon,
  iconButton,
  make,
  type Part,
  setText,
  withAttributes,
} from '../dom.ts';
import { Icon } from '../icons.ts';
import { isSeeking, keepUp } from '../model/playhead.ts';
import { jumpToEvent, type State, step, togglePlay } from '../model/state.ts';

/** Times real time. */
export const SPEEDS: readonly number[] = [0.05, 0.25, 1, 2, 4, 8, 16, 64, 256];

function clockTime(cycle: number): string {
  const seconds = Math.floor(cycle / Rules.CyclesPerSecond);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}

function createSpeedMenu({ head }: State): HTMLSelectElement {
  const speeds = [...new Set([...SPEEDS, head.speed])].sort((a, b) => a - b);
  const options = speeds.map(
    (speed) => new Option(`${speed}×`, `${speed}`, false, speed === head.speed),
  );
  const menu = make('select', { 'aria-label': 'Speed', title: 'Speed' }, ...options);
  menu.addEventListener('input', () => {
    head.speed = Number(menu.value);
    head.keepingUp = false;
  });
  return menu;
}

/** The buttons that move in time, and the clock. */
export function createTransport(state: State): Part {
  const { head } = state;
  const play = button('Play', '', () => togglePlay(state));
  play.className = 'play';
  const live = button('Live', 'Live', () => keepUp(head));
  live.className = 'live';
  const time = make('span', 'time');
  const cycle = make('span', 'cycle');
  const element = make(
    'div',
    'transport',
    iconButton('Previous event', 'EventBack', () => jumpToEvent(state, -1)),
    iconButton('One cycle back', 'StepBack', () => step(state, -1)),
    play,
    iconButton('One cycle on', 'StepOn', () => step(state, 1)),
    iconButton('Next event', 'EventOn', () => jumpToEvent(state, 1)),
    createSpeedMenu(state),
    live,
    make('span', 'clock', time, cycle),
  );
  const hasChanged = changeDetector();
  return {
    element,
    update(): void {
      if (hasChanged(head.playing)) {
        const label = head.playing ? 'Pause' : 'Play';
        withAttributes(play, { title: label, 'aria-label': label });
        play.replaceChildren(icon(Icon[label]));
      }
      live.hidden = !head.live;
      withAttributes(live, { 'aria-pressed': head.keepingUp });
      setText(time, `${clockTime(head.world.cycle)} / ${clockTime(head.scout.replay.lastCycle)}`);
      setText(cycle, `cycle ${grouped(head.world.cycle)}`);
      element.classList.toggle('seeking', isSeeking(head) && !head.playing);
    },
  };
}
