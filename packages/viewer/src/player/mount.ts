import type { Replay, World } from '@bw/server-core';
import {
  checkBoolean,
  checkInteger,
  checkNumber,
  checkObject,
  isObject,
  throwBadArgument,
} from '@private/checks';
import { checkRobotRef, type RobotRef } from '../draw/view.ts';
import { runFrames } from './frames.ts';
import { createLayout } from './layout.ts';
import { readNotes } from './model/notes.ts';
import { extend, goTo, isBusy, keepUp, type Playhead, pause, play } from './model/playhead.ts';
import { advanceState, createState, type State, select } from './model/state.ts';
import { SPEEDS } from './parts/transport.ts';

const DEFAULT_SPEED = 4;

/** Options of {@link mountPlayer}. */
export interface PlayerOptions {
  /** The cycle to start on. Default: the replay's first, or the latest of a live match. */
  readonly cycle?: number;
  /** Whether to start playing. Default: true, unless the user asks for reduced motion. */
  readonly playing?: boolean;
  /** Times real time, from 0.05 to 256. Default: 4. */
  readonly speed?: number;
  /** Whether the match is still being played, with more to come through {@link Player.extend}. Default: false. */
  readonly live?: boolean;
  /** A robot to inspect and follow. Default: none. */
  readonly selected?: RobotRef;
}

/** Options of {@link Player.extend}. */
export interface ExtendOptions {
  /** Whether there is still more to come. Default: false. */
  readonly live?: boolean;
}

/** The viewer in a page, as {@link mountPlayer} gives it. */
export interface Player {
  /** The world on screen, from which a match can be forked. */
  readonly world: World;
  /** Whether it is playing. */
  readonly playing: boolean;
  /** Times real time. */
  readonly speed: number;
  /** The robot in the inspector. */
  readonly selected: RobotRef | undefined;
  /** Plays on, or from the start when it is at the end. */
  play(): void;
  /** Stops playing. */
  pause(): void;
  /** Goes to a cycle, over as many frames as it takes. */
  seek(cycle: number): void;
  /** Goes on with a longer recording of the same match. */
  extend(replay: Replay, options?: ExtendOptions): void;
  /** Stops it for good, and takes it out of the page. */
  destroy(): void;
}

function goToChecked(head: Playhead, cycle: number): void {
  const { start, lastCycle } = head.scout.replay;
  goTo(head, checkInteger('cycle', cycle, start.cycle, lastCycle));
}

function applyOptions(state: State, options: PlayerOptions): void {
  const { head } = state;
  const { cycle, speed = DEFAULT_SPEED, live = false, selected } = checkObject('options', options);
  const { playing = !matchMedia('(prefers-reduced-motion: reduce)').matches } = options;
  head.speed = checkNumber('speed', speed, SPEEDS[0], SPEEDS[SPEEDS.length - 1]);
  head.live = checkBoolean('live', live);
  if (cycle !== undefined) goToChecked(head, cycle);
  else if (live) keepUp(head);
  head.playing = checkBoolean('playing', playing);
  if (selected !== undefined) select(state, checkRobotRef('selected', selected));
}

/**
 * Adds a player of a replay to the end of an element. It is as wide as that element, and the CSS
 * property `--bw-player-height` sets its height on a wide screen.
 *
 * @throws RangeError or TypeError when the container, the replay or an option is not one.
 * @group Play a replay in a page
 * @example
 * ```ts
 * import { blaster, raider } from '@bw/bots';
 * import { playMatch } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 * import { mountPlayer } from '@bw/viewer/player';
 *
 * const terrain = generateTerrain({ seed: 1 });
 * const { replay } = await playMatch({ terrain, bots: [raider, blaster], cycles: 8400 });
 * if (typeof document !== 'undefined') mountPlayer(document.body, replay, { speed: 8 }).seek(4200);
 * ```
 */
export function mountPlayer(
  container: Element,
  replay: Replay,
  options: PlayerOptions = {},
): Player {
  if (!isObject(container) || typeof container.append !== 'function')
    throwBadArgument(TypeError, 'container', 'an element', container);
  const state = createState(replay);
  const { head } = state;
  applyOptions(state, options);
  const { element, update } = createLayout(state);
  container.append(element);
  const frames = runFrames(element, (elapsedMs) => {
    const isGliding = advanceState(state, elapsedMs, () => performance.now());
    update();
    return isGliding || isBusy(head);
  });

  return {
    get world(): World {
      return head.world;
    },
    get playing(): boolean {
      return head.playing;
    },
    get speed(): number {
      return head.speed;
    },
    get selected(): RobotRef | undefined {
      return state.selected;
    },
    play(): void {
      play(head);
      frames.wake();
    },
    pause(): void {
      pause(head);
      frames.wake();
    },
    seek(cycle): void {
      goToChecked(head, cycle);
      frames.wake();
    },
    extend(longer, more = {}): void {
      const { live = false } = checkObject('options', more);
      extend(head, longer, checkBoolean('live', live));
      state.notes = readNotes(longer);
      frames.wake();
    },
    destroy(): void {
      frames.stop();
      element.remove();
    },
  };
}
