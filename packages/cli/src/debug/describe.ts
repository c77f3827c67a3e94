import {
  addressOf,
  type Breakpoint,
  describeHarm,
  explainReset,
  instructionAt,
  type RobotLife,
  type Session,
  type Wound,
} from '@bw/debugger';
import type { HarmEvent } from '@bw/server-core';
import { counted, grouped, listed } from '@private/checks';
import { safeText } from '@private/shell';
import { instructionRow } from './code.ts';
import { describeAddress, describeWord } from './memory.ts';
import { showPassedNotes } from './notes.ts';
import { type DebugState, type Match, robotName } from './state.ts';

export function describeBreakpoint({ id, kind, place }: Breakpoint): string {
  return kind === 'break' ? `Breakpoint ${id} at ${place}` : `Watchpoint ${id} on ${place}`;
}

function describeDeath(death: HarmEvent): string {
  return `destroyed on cycle ${grouped(death.cycle)} by ${describeHarm(death)}, at x ${death.x}, y ${death.y}`;
}

function describeLife({ firstCycle, death }: RobotLife): string {
  return `from cycle ${grouped(firstCycle)}; ${death ? describeDeath(death) : 'alive at the end'}`;
}

function describeShot({ cycle, damage, by, launch }: HarmEvent): string[] {
  if (by === undefined || launch === undefined) return [];
  const { id, x, y, angle } = launch;
  const gunner = `robot ${robotName({ race: by, id })} fired from x ${x}, y ${y}, at ${angle} degrees`;
  return [`  ${damage} on cycle ${grouped(cycle)}: ${gunner}.`];
}

function describeWound(wound: Wound, allHits: readonly HarmEvent[]): string[] {
  const { cause, by, damage, firstCycle, lastCycle } = wound;
  const when =
    firstCycle === lastCycle
      ? `on cycle ${grouped(lastCycle)}`
      : `from cycle ${grouped(firstCycle)} to ${grouped(lastCycle)}`;
  const summary = `It lost ${damage} health to ${describeHarm(wound)}, ${when}.`;
  const hits = allHits.filter((hit) => hit.cause === cause && hit.by === by);
  if (cause === 'blast') return [summary, ...hits.flatMap(describeShot)];
  const ids = new Set(hits.flatMap(({ byId }) => byId ?? []));
  const robots = Array.from(ids, (id) => `robot ${robotName({ race: by as number, id })}`);
  return robots.length > 0 ? [summary, `  That was ${listed(robots)}.`] : [summary];
}

function describeStatus({ status, cpu }: Session): string {
  return {
    ready: '',
    waiting: `, after ${counted(cpu.waiting, 'more cycle')} of a nop`,
    paralysed: ', paralysed by a stun ray',
    unprogrammed: ', waiting for a program',
    orphaned: ', stopped for good: its computer is dead',
    dead: ', dead',
  }[status];
}

export function showPosition(session: Session): string[] {
  const instruction = instructionAt(session);
  const { source, address } = instruction;
  const heading = `cycle ${grouped(session.cycle)} at ${describeAddress(session, address)}${describeStatus(session)}`;
  if (session.status === 'unprogrammed') return [heading];
  return [
    heading,
    ...(source
      ? [`   ${source.file}:${source.line}  ${source.text.trim().replace(/\s+/g, ' ')}`]
      : []),
    instructionRow(session, instruction),
  ];
}

function describeStop(session: Session): string[] {
  const { stop, death } = session;
  if (death) return [`The robot was ${describeDeath(death)}.`];
  if (stop.reason === 'breakpoint') return [describeBreakpoint(stop.breakpoint)];
  if (stop.reason === 'watchpoint') {
    const place = addressOf(session, stop.breakpoint.place);
    const [before, after] = [stop.before, stop.after].map((word) =>
      describeWord(word, place.ok ? place.address : undefined),
    );
    return [`${describeBreakpoint(stop.breakpoint)}: ${before} -> ${after}`];
  }
  if (stop.reason === 'start') return ['This is the start.'];
  return stop.reason === 'end' ? ['This is the end.'] : [];
}

/** A reset is told whether the move stopped at it or passed over it. */
export function showArrival(before: Session, after: Session): string[] {
  const resetCycle = after.lastReset?.cycle ?? -1;
  const reset =
    resetCycle === after.cycle || resetCycle > before.cycle ? explainReset(after) : undefined;
  return [...(reset === undefined ? [] : [reset]), ...describeStop(after), ...showPosition(after)];
}

function lifeOf({ session, match }: DebugState): RobotLife | undefined {
  return match?.lives.find((life) => robotName(life) === robotName(session));
}

function describeWrite(session: Session): string[] {
  if (!session.lastWrite) return [];
  const { cycle, address, count, pc } = session.lastWrite;
  const actions = [
    ...(count > 0
      ? [`wrote ${counted(count, 'word')} at ${describeAddress(session, address)}`]
      : []),
    ...(pc === undefined ? [] : [`set the PC to ${describeAddress(session, pc)}`]),
  ];
  return [`On cycle ${grouped(cycle)}, its computer ${actions.join(' and ') || 'wrote nothing'}.`];
}

export function showWhy(state: DebugState): string[] {
  const { session } = state;
  const death = session.death ?? lifeOf(state)?.death;
  const fate =
    death &&
    (session.death
      ? `The robot was ${describeDeath(death)}.`
      : `The robot will be ${describeDeath(death)}: "goto end" goes there.`);
  return [
    explainReset(session) ?? 'The processor has not reset.',
    fate ??
      `The robot is alive${session.status === 'orphaned' ? ', but its computer is dead' : ''}.`,
    ...session.wounds.flatMap((wound) => describeWound(wound, session.hits)),
    ...describeWrite(session),
  ];
}

function describeRobot({ replay }: Match, life: RobotLife): string {
  return `${robotName(life)} (${safeText(replay.names[life.race])}): ${describeLife(life)}`;
}

export function showLives(match: Match): string[] {
  return match.lives.map((life) => describeRobot(match, life));
}

export function showIntroduction(state: DebugState): string[] {
  const { session, match } = state;
  const life = lifeOf(state);
  if (!match || !life)
    return [...(session.death ? describeStop(session) : []), ...showPosition(session)];
  const others =
    match.lives.length > 1
      ? [`The replay has ${counted(match.lives.length, 'robot')}: "robots" lists them.`]
      : [];
  return [
    `Robot ${describeRobot(match, life)}.`,
    ...others,
    ...showPassedNotes(match, session.cycle, session),
    ...showPosition(session),
  ];
}
