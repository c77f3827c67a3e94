import {
  inspectWorld,
  type Replay,
  type RobotDetails,
  Rules,
  type World,
  type WorldDetails,
} from '@bw/server-core';
import type { Point } from '@bw/terrain';
import { isSameRobot, type RobotRef } from '../../draw/view.ts';
import { teamLabels } from '../../words.ts';
import { type Camera, glide } from './camera.ts';
import { type Notes, readNotes } from './notes.ts';
import { createPlayhead, goTo, type Playhead, pause, play, targetCycle, tick } from './playhead.ts';
import { countUpTo, createStory, readEvents, type Story } from './story.ts';
import { centreOf, chooseSubject } from './subject.ts';

/** The camera keeps to a robot for at least this long, however fast the match plays. */
const SHORTEST_SHOT_MS = 3000;
const NEWS_SECONDS = 4;

/** Who moves the camera: the player by itself, the selected robot, or the user. */
export type CameraMode = 'auto' | 'follow' | 'free';

/** All that a player knows. Its parts read it on each frame, and change it on the user's orders. */
export interface State {
  readonly head: Playhead;
  readonly camera: Camera;
  readonly story: Story;
  readonly labels: readonly string[];
  /** Of the world on screen. */
  details: WorldDetails;
  mode: CameraMode;
  /** Where the camera is gliding to. */
  focus: Point | undefined;
  /** The robot that the `auto` mode is watching, and for how long it has. */
  subject: RobotRef | undefined;
  shotMs: number;
  selected: RobotRef | undefined;
  rays: boolean;
  notes: Notes;
  showsNotes: boolean;
}

export function createState(replay: Replay): State {
  const head = createPlayhead(replay);
  const details = inspectWorld(head.world);
  const { width, height } = head.world.terrain;
  const start = centreOf(details.computers[0]);
  return {
    head,
    details,
    story: createStory(),
    labels: teamLabels(replay.names),
    camera: { map: { width, height }, ...start, zoom: 1, width: 1, height: 1 },
    mode: 'auto',
    focus: undefined,
    subject: undefined,
    shotMs: 0,
    selected: undefined,
    rays: true,
    notes: readNotes(replay),
    showsNotes: true,
  };
}

/** For how many cycles a caption or a note stays, so that it can be read at any speed. */
export function newsLifetime({ head }: State): number {
  return NEWS_SECONDS * Rules.CyclesPerSecond * Math.max(1, head.speed);
}

export function findRobot(
  { details }: State,
  wanted: RobotRef | undefined,
): RobotDetails | undefined {
  return details.robots.find((robot) => isSameRobot(robot, wanted));
}

/** Hands the camera to the user, and sends it to a point if there is one. */
export function takeCamera(state: State, focus?: Point): void {
  state.mode = 'free';
  state.focus = focus;
}

export function toggleMode(state: State, mode: CameraMode): void {
  if (state.mode === mode || (mode === 'follow' && !state.selected)) takeCamera(state);
  else state.mode = mode;
}

export function select(state: State, robot: RobotRef | undefined): void {
  state.selected = robot && { race: robot.race, id: robot.id };
  if (robot) state.mode = 'follow';
  else if (state.mode === 'follow') takeCamera(state);
}

/** Selects the robot after or before the selected one, by player and id. */
export function selectNext(state: State, direction: 1 | -1): void {
  const robots = state.details.robots.toSorted(
    (a, b) => direction * (a.race - b.race || a.id - b.id),
  );
  const at = robots.findIndex((robot) => isSameRobot(robot, state.selected));
  if (robots.length > 0) select(state, robots[(at + 1) % robots.length]);
}

export function togglePlay({ head }: State): void {
  if (head.playing) pause(head);
  else play(head);
}

export function step({ head }: State, cycles: number): void {
  pause(head);
  goTo(head, targetCycle(head) + cycles);
}

/** Where the selected robot died, if it has by that cycle. */
function deathBy({ story, selected }: State, cycle: number): Point | undefined {
  // A computer's events have no id.
  return story.major.find(
    (event) => event.cycle <= cycle && event.race === selected?.race && event.id === selected.id,
  );
}

/** Stops on the next or the previous major event, and looks at it. With none, goes to that end. */
export function jumpToEvent(state: State, direction: 1 | -1): void {
  const { head, story } = state;
  pause(head);
  const now = targetCycle(head);
  const event =
    story.major[direction > 0 ? countUpTo(story.major, now) : countUpTo(story.major, now - 1) - 1];
  goTo(head, event?.cycle ?? direction * Number.POSITIVE_INFINITY);
  if (event && (state.mode !== 'follow' || deathBy(state, event.cycle - 1)))
    takeCamera(state, event);
}

function autoFocus(state: State, { terrain }: World, elapsedMs: number): Point | undefined {
  state.shotMs += elapsedMs;
  const current = findRobot(state, state.subject);
  if (state.head.playing && state.subject && state.shotMs < SHORTEST_SHOT_MS) return current;
  const subject = chooseSubject(state.details, terrain.width, state.subject);
  if (subject && !isSameRobot(subject, state.subject)) state.shotMs = 0;
  state.subject = subject;
  return subject;
}

/** Moves everything on by a frame, and says whether the camera is still on its way. */
export function advanceState(state: State, elapsedMs: number, now: () => number): boolean {
  const { head } = state;
  const before = head.world;
  tick(head, elapsedMs, now);
  readEvents(state.story, head.scout.events);
  if (head.world !== before) state.details = inspectWorld(head.world);
  if (state.mode === 'auto') state.focus = autoFocus(state, head.world, elapsedMs) ?? state.focus;
  if (state.mode === 'follow')
    state.focus =
      findRobot(state, state.selected) ?? deathBy(state, head.world.cycle) ?? state.focus;
  return state.focus !== undefined && glide(state.camera, state.focus, elapsedMs);
}
