import { snapshotCpu } from '@bw/server-core/internal';
import { Player } from './player.ts';
import type { Moment, Session, Stop, Subject } from './session.ts';

/** A step back replays at most one gap, and a session keeps at most so many moments. */
const SHORTEST_GAP = 1024;
const MOST_MOMENTS = 1024;

/** Set up on a player, it is then asked after each cycle whether that is a place to stop. */
export type Lookout = (player: Player) => () => Stop | undefined;

const NEVER: Lookout = () => () => undefined;

/** What stays of a session when it moves. */
type Luggage = Pick<Session, 'breakpoints'> & {
  readonly internal: Omit<Session['internal'], 'here'>;
};

function sessionAt(player: Player, stop: Stop, { breakpoints, internal }: Luggage): Session {
  const here = player.seal();
  const { race, id, lastCycle } = internal.subject;
  const { loaded, lastReset, lastWrite, wounds, death } = here.notes;
  return {
    ...{
      race,
      id,
      cycle: here.world.cycle,
      firstCycle: internal.moments[0].world.cycle,
      lastCycle,
    },
    ...{ world: here.world, cpu: snapshotCpu(player.draft, player.robot), status: player.status },
    ...{ stop, loaded, lastReset, lastWrite, wounds, death, breakpoints },
    internal: { ...internal, here },
  };
}

export function startSession(subject: Subject, moments: readonly Moment[]): Session {
  const internal = { subject, moments, targets: [], lastBreakpointId: 0 };
  return sessionAt(
    new Player(subject, moments[0]),
    { reason: 'start' },
    { breakpoints: [], internal },
  );
}

/** Plays up to a cycle, or to where `look` says, adding to `moments` once it is past the last. */
export function playOn(
  player: Player,
  moments: Moment[],
  cycle: number,
  look: () => Stop | undefined,
): Stop | undefined {
  const gap = Math.max(SHORTEST_GAP, Math.ceil(player.draft.sealed.cycles / MOST_MOMENTS));
  let due = moments[moments.length - 1].world.cycle + gap;
  while (player.draft.cycle < cycle && !player.ended) {
    player.playCycle();
    if (player.draft.cycle >= due && !player.ended) {
      moments.push(player.seal());
      due += gap;
    }
    const stop = look();
    if (stop) return stop;
  }
  return undefined;
}

function travel(session: Session, from: Moment, cycle: number, lookout: Lookout): Session {
  const player = new Player(session.internal.subject, from);
  const moments = [...session.internal.moments];
  const found = playOn(player, moments, cycle, lookout(player));
  const stop = found ?? { reason: player.draft.cycle === cycle ? 'arrived' : 'end' };
  const luggage = { ...session, internal: { ...session.internal, moments } };
  return sessionAt(player, player.notes.death ? { reason: 'death' } : stop, luggage);
}

/** Goes to a cycle, or as near to it as the robot's life allows. */
export function jump(session: Session, cycle: number): Session {
  const { here, moments } = session.internal;
  if (cycle < session.firstCycle) return startOf(session);
  const kept = moments.findLast(({ world }) => world.cycle <= cycle) as Moment;
  const hereIsNearer = !session.death && session.cycle <= cycle && session.cycle > kept.world.cycle;
  return travel(session, hereIsNearer ? here : kept, cycle, NEVER);
}

function startOf(session: Session): Session {
  return { ...jump(session, session.firstCycle), stop: { reason: 'start' } };
}

/** Goes to the `count`th stop after the present cycle. */
export function searchForward(session: Session, lookout: Lookout, count: number): Session {
  if (session.death) return { ...session, stop: { reason: 'death' } };
  return travel(session, session.internal.here, Number.POSITIVE_INFINITY, (player) => {
    const look = lookout(player);
    let left = count;
    return () => {
      const stop = look();
      return stop && --left === 0 ? stop : undefined;
    };
  });
}

/** Goes to the `count`th stop before the present cycle, by playing each gap again, the latest first. */
export function searchBack(session: Session, lookout: Lookout, count: number): Session {
  let end = session.cycle - 1;
  let left = count;
  for (const moment of session.internal.moments.toReversed()) {
    if (moment.world.cycle >= end) continue;
    const player = new Player(session.internal.subject, moment);
    const look = lookout(player);
    const stops: { cycle: number; stop: Stop }[] = [];
    while (player.draft.cycle < end && !player.ended) {
      player.playCycle();
      const stop = look();
      if (stop) stops.push({ cycle: player.draft.cycle, stop });
    }
    const found = stops.at(-left);
    if (found) return { ...jump(session, found.cycle), stop: found.stop };
    left -= stops.length;
    end = moment.world.cycle;
  }
  return startOf(session);
}
