import { blaster, raider } from '@bw/bots';
import {
  listRobots,
  type MatchProgress,
  playMatch,
  type World,
  type WorldEvent,
} from '@bw/server-core';
import { generateTerrain, type Point } from '@bw/terrain';
import { grouped } from '@private/checks';
import { byId } from '../../shared/dom.ts';
import { paintWorld } from '../../shared/pictures/world.ts';

const ZOOM = 3;
/** Before this, the factories are still making the first robots. */
const FIRST_CYCLE_SHOWN = 7000;
const LAST_CYCLE_SHOWN = 60_000;
const EVENTS_KEPT = 20;
const CAMERA_EASE = 0.06;
/** The camera looks above the robot, which rolls on the lowest floor. */
const HEADROOM = 32;

/** Eases towards the first player's oldest robot, by the shorter way round the cylinder. */
function follow(camera: Point | undefined, world: World): Point {
  const { width, sites } = world.terrain;
  const { x, y } = listRobots(world).find(({ race }) => race === 0) ?? sites[0];
  const from = camera ?? { x, y: y - HEADROOM };
  const across = x - from.x - Math.round((x - from.x) / width) * width;
  return { x: from.x + across * CAMERA_EASE, y: from.y + (y - HEADROOM - from.y) * CAMERA_EASE };
}

/** Plays match after match. Each call of the function given back lets one round through. */
export function playMatches(canvas: HTMLCanvasElement): () => void {
  let release: (() => void) | undefined;

  async function play(seed: number): Promise<void> {
    let camera: Point | undefined;
    let events: WorldEvent[] = [];

    async function onRound({ cycle, world }: MatchProgress): Promise<void> {
      if (cycle < FIRST_CYCLE_SHOWN) return;
      const now = world();
      camera = follow(camera, now);
      paintWorld(canvas, now, { ...camera, zoom: ZOOM, events });
      byId('match-caption').textContent = `blaster against raider, cycle ${grouped(cycle)}`;
      await new Promise<void>((resolve) => {
        release = resolve;
      });
    }

    await playMatch({
      terrain: generateTerrain({ seed, players: 2 }),
      bots: [blaster, raider],
      cycles: LAST_CYCLE_SHOWN,
      onRound,
      onEvent(event): void {
        events = [...events.slice(-EVENTS_KEPT), event];
      },
    });
    void play(seed + 1);
  }

  void play(1);
  return () => release?.();
}
