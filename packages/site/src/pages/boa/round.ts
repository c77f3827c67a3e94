import { type Boa, type Direction, queueBoaTurn, stepBoa, suggestBoaMove } from '@retro/boa';

/** A game, with what the page adds to it. */
export interface Round {
  readonly boa: Boa;
  readonly turns: readonly Direction[];
  readonly isPaused: boolean;
  readonly isPiloted: boolean;
  /** The autopilot has played, so the score is no longer the player's. */
  readonly wasHelped: boolean;
}

export function startRound(boa: Boa): Round {
  return { boa, turns: [], isPaused: false, isPiloted: false, wasHelped: false };
}

export function isOver({ boa }: Round): boolean {
  return boa.status === 'lost' || boa.status === 'won';
}

export function steer(round: Round, direction: Direction): Round {
  const turns = queueBoaTurn(round.boa, round.turns, direction);
  return { ...round, turns, isPaused: false, isPiloted: false };
}

export function setPaused(round: Round, isPaused: boolean): Round {
  const isMoving = round.boa.status === 'playing' || round.turns.length > 0 || round.isPiloted;
  return { ...round, isPaused: isPaused && isMoving && !isOver(round) };
}

export function togglePilot(round: Round): Round {
  if (isOver(round)) return round;
  return { ...round, turns: [], isPaused: false, isPiloted: !round.isPiloted, wasHelped: true };
}

/** Gives the same round back when nothing moves. */
export function tick(round: Round): Round {
  if (round.isPaused || isOver(round)) return round;
  const boa = stepBoa(round.boa, round.isPiloted ? suggestBoaMove(round.boa) : round.turns[0]);
  return boa === round.boa ? round : { ...round, boa, turns: round.turns.slice(1) };
}
