import { debugReplay, type RobotLife, type Session } from '@bw/debugger';
import type { R42Object } from '@bw/r42-asm';
import type { Note, Replay } from '@bw/server-core';
import { UsageError } from '@private/shell';

export interface Match {
  readonly replay: Replay;
  readonly lives: readonly RobotLife[];
  readonly notes: readonly Note[];
  readonly objects: readonly R42Object[];
}

/** What the commands work on, and change. */
export interface DebugState {
  session: Session;
  stopsOnResets: boolean;
  /** Absent for a lone program. */
  readonly match: Match | undefined;
}

export function robotName({ race, id }: Pick<RobotLife, 'race' | 'id'>): string {
  return `${race}:${id}`;
}

function idsByRace({ replay, lives }: Match): string {
  const ranges = replay.names.flatMap((_, race) => {
    const own = lives.filter((life) => life.race === race).map(robotName);
    return own.length > 2 ? `${own[0]} to ${own.at(-1)}` : own;
  });
  return ranges.join(', ');
}

/** Opens a session on the robot that the user calls `race:id`. */
export function openRobot(match: Match, name: string): Session {
  const life = match.lives.find((each) => robotName(each) === name);
  if (!life) throw new UsageError(`this replay has no robot "${name}": it has ${idsByRace(match)}`);
  return debugReplay(match.replay, { race: life.race, id: life.id, objects: match.objects });
}
