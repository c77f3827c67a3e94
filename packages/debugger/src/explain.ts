import type { Cause, HarmEvent } from '@bw/server-core';
import { MapLimits } from '@bw/terrain';
import { checkInteger, checkObject, checkOneOf } from '@private/checks';
import { instructionAt, nameOf } from './inspect.ts';
import { hexOf } from './places.ts';
import { programAt, statementAt } from './programs.ts';
import { checkSession, type Reset, type Session } from './session.ts';
import { jump } from './travel.ts';

function describeAddress(session: Session, address: number): string {
  const { source } = instructionAt(session, address);
  const names = [nameOf(session, address), source && `${source.file}:${source.line}`].filter(
    Boolean,
  );
  return names.length > 0 ? `${hexOf(address)} (${names.join(', ')})` : hexOf(address);
}

function describeZero({ loaded }: Session, address: number, place: string): string {
  if (!programAt(loaded, address)) return `it ran off the program, into a zero word at ${place}`;
  if (statementAt(loaded, address)?.kind === 'instruction')
    return `the instruction at ${place} had been overwritten with 0`;
  return `it ran into data: the word at ${place} is 0`;
}

function describeCause(session: Session, { reason, address, word }: Reset): string {
  const place = describeAddress(session, address);
  switch (reason) {
    case 'explicit':
      return `it ran the reset instruction at ${place}`;
    case 'ran-off':
      return describeZero(session, address, place);
    case 'zero-word':
      return `the word at ${place} is 0, which is a reset instruction or the end of the program`;
    case 'invalid-word':
      return `the word ${hexOf(word)} at ${place} is not an instruction`;
    case 'no-stick':
      return `${place} is on a page with no stick of RAM (the robot has ${session.cpu.sticks})`;
  }
}

/**
 * Tells of the latest reset in a sentence or two, or gives `undefined` when there has been none.
 *
 * It may quote names from the source, which are anybody's text.
 *
 * @group Explain
 * @throws A `TypeError` if `session` is not a session.
 * @example
 * ```ts
 * import { debugProgram, explainReset, resume } from '@bw/debugger';
 * import { assemble } from '@bw/r42-asm';
 *
 * const result = assemble('move 1, (100)');
 * if (!result.ok) throw new Error(result.diagnostics[0].message);
 * const session = debugProgram(result.object);
 * console.log(explainReset(resume(session))); // The processor reset on cycle 2: it ran off the program, …
 * ```
 */
export function explainReset(session: Session): string | undefined {
  const reset = checkSession(session).lastReset;
  if (!reset) return undefined;
  // The programs and sticks of that time may be gone by now.
  const then = reset.cycle === session.cycle ? session : jump(session, reset.cycle);
  const cause = `The processor reset on cycle ${reset.cycle}: ${describeCause(then, reset)}.`;
  if (reset.after === undefined || reset.reason === 'explicit') return cause;
  return `${cause} It came from ${describeAddress(then, reset.after)}.`;
}

const HARMS: Readonly<Record<Cause, string>> = {
  hammer: 'a jackhammer',
  stun: 'a stun ray',
  blast: 'a missile',
  acid: 'acid',
  zone: 'a creation zone',
  suicide: 'a 0 in its ALIVE word',
};

/**
 * Names what caused a wound or a death, such as `acid` or `a missile of player 1`.
 *
 * @group Explain
 * @throws A `TypeError` or `RangeError` that names the argument at fault.
 * @example
 * ```ts
 * import { describeHarm } from '@bw/debugger';
 *
 * console.log(describeHarm({ cause: 'blast', by: 1 })); // a missile of player 1
 * ```
 */
export function describeHarm(harm: Pick<HarmEvent, 'cause' | 'by'>): string {
  const { cause, by } = checkObject('harm', harm);
  const what = HARMS[checkOneOf('cause', cause, Object.keys(HARMS) as Cause[])];
  return by === undefined
    ? what
    : `${what} of player ${checkInteger('by', by, 0, MapLimits.MaxSites - 1)}`;
}
