import type { HarmEvent } from '@bw/server-core';
import { snapshotCpu } from '@bw/server-core/internal';
import { Player } from './player.ts';
import type { Checkpoint, Session, Stop, Subject, Wound } from './session.ts';

/** A step back replays at most one gap, and a session keeps at most so many checkpoints. */
const SHORTEST_GAP = 1024;
const MOST_CHECKPOINTS = 1024;

/** Set up on a player, it is then asked after each cycle whether that is a place to stop. */
export type StopCondition = (player: Player) => () => Stop | undefined;

const NEVER: StopCondition = () => () => undefined;

/** What stays of a session when it moves. */
type Carried = Pick<Session, 'breakpoints'> & {
  readonly internal: Omit<Session['internal'], 'here'>;
};

function withHit(wounds: readonly Wound[], { cause, by, damage, cycle }: HarmEvent): Wound[] {
  const index = wounds.findIndex((wound) => wound.cause === cause && wound.by === by);
  if (index < 0) return [...wounds, { cause, by, damage, firstCycle: cycle, lastCycle: cycle }];
  return wounds.with(index, {
    ...wounds[index],
    damage: wounds[index].damage + damage,
    lastCycle: cycle,
  });
}

function sessionAt(player: Player, stop: Stop, { breakpoints, internal }: Carried): Session {
  const here = player.seal();
  const { race, id, lastCycle } = internal.subject;
  const { loaded, lastReset, lastWrite, hits, death } = here.history;
  const wounds = hits.reduce<Wound[]>(withHit, []);
  return {
    ...{
      race,
      id,
      cycle: here.world.cycle,
      firstCycle: internal.checkpoints[0].world.cycle,
      lastCycle,
    },
    world: here.world,
    cpu: snapshotCpu(player.draft, player.robot),
    status: player.status,
    stop,
    loaded,
    lastReset,
    lastWrite,
    wounds,
    hits,
    death,
    breakpoints,
    internal: { ...internal, here },
  };
}

export function startSession(subject: Subject, checkpoints: readonly Checkpoint[]): Session {
  const internal = { subject, checkpoints, targets: [], lastBreakpointId: 0 };
  return sessionAt(
    new Player(subject, checkpoints[0]),
    { reason: 'start' },
    { breakpoints: [], internal },
  );
}

/** Plays up to a cycle, or to where `look` says, adding to `checkpoints` once it is past the last. */
export function playOn(
  player: Player,
  checkpoints: Checkpoint[],
  cycle: number,
  look: () => Stop | undefined,
): Stop | undefined {
  const gap = Math.max(SHORTEST_GAP, Math.ceil(player.draft.sealed.cycles / MOST_CHECKPOINTS));
  let due = checkpoints[checkpoints.length - 1].world.cycle + gap;
  while (player.draft.cycle < cycle && !player.ended) {
    player.playCycle();
    if (player.draft.cycle >= due && !player.ended) {
      checkpoints.push(player.seal());
      due += gap;
    }
    const stop = look();
    if (stop) return stop;
  }
  return undefined;
}

function travel(
  session: Session,
  from: Checkpoint,
  cycle: number,
  condition: StopCondition,
): Session {
  const player = new Player(session.internal.subject, from);
  const checkpoints = [...session.internal.checkpoints];
  const found = playOn(player, checkpoints, cycle, condition(player));
  const stop = found ?? { reason: player.draft.cycle === cycle ? 'arrived' : 'end' };
  const carried = { ...session, internal: { ...session.internal, checkpoints } };
  return sessionAt(player, player.history.death ? { reason: 'death' } : stop, carried);
}

/** Goes to a cycle, or as near to it as the robot's life allows. */
export function jump(session: Session, cycle: number): Session {
  const { here, checkpoints } = session.internal;
  if (cycle < session.firstCycle) return startOf(session);
  const kept = checkpoints.findLast(({ world }) => world.cycle <= cycle) as Checkpoint;
  const hereIsNearer = !session.death && session.cycle <= cycle && session.cycle > kept.world.cycle;
  return travel(session, hereIsNearer ? here : kept, cycle, NEVER);
}

function startOf(session: Session): Session {
  return { ...jump(session, session.firstCycle), stop: { reason: 'start' } };
}

/** Goes to the `count`th stop after the present cycle. */
export function searchForward(session: Session, condition: StopCondition, count: number): Session {
  if (session.death) return { ...session, stop: { reason: 'death' } };
  return travel(session, session.internal.here, Number.POSITIVE_INFINITY, (player) => {
    const look = condition(player);
    let left = count;
    return () => {
      const stop = look();
      return stop && --left === 0 ? stop : undefined;
    };
  });
}

/** Goes to the `count`th stop before the present cycle, by playing each gap again, the latest first. */
export function searchBack(session: Session, condition: StopCondition, count: number): Session {
  let end = session.cycle - 1;
  let left = count;
  for (const checkpoint of session.internal.checkpoints.toReversed()) {
    if (checkpoint.world.cycle >= end) continue;
    const player = new Player(session.internal.subject, checkpoint);
    const look = condition(player);
    const stops: { cycle: number; stop: Stop }[] = [];
    while (player.draft.cycle < end && !player.ended) {
      player.playCycle();
      const stop = look();
      if (stop) stops.push({ cycle: player.draft.cycle, stop });
    }
    const found = stops.at(-left);
    if (found) return { ...jump(session, found.cycle), stop: found.stop };
    left -= stops.length;
    end = checkpoint.world.cycle;
  }
  return startOf(session);
}
