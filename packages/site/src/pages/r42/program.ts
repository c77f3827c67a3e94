import { programBot, programKit } from '@bw/bots';
import { addBreakpoint, debugProgram, resume, type Session } from '@bw/debugger';
import type { AssembleResult, Diagnostic, R42Object } from '@bw/r42-asm';
import { Rules } from '@bw/server-core';

export type Problem = Pick<Diagnostic, 'severity' | 'message' | 'line' | 'column' | 'length'>;

export interface Build {
  /** Missing when there is an error. */
  readonly session?: Session;
  readonly object?: R42Object;
  readonly problems: readonly Problem[];
}

export const FILE = 'robot.s';
const SESSION_SECONDS = 100;

/** A fault inside an include is shown on the line of the source that led to it. */
function toProblem(diagnostic: Diagnostic): Problem {
  const { severity, message, hint, file, trail } = diagnostic;
  const call = file === FILE ? undefined : trail.find((step) => step.file === FILE);
  const { line, column, length } = call ? { ...call, length: call.name.length } : diagnostic;
  return { severity, message: hint ? `${message}; ${hint}` : message, line, column, length };
}

/** Puts an assembled program in a robot. */
export function load(result: AssembleResult): Build {
  const problems = result.diagnostics.map(toProblem);
  if (!result.ok) return { problems };
  try {
    // It refuses a kit that no match could be played with.
    programBot(result.object);
    const cycles = SESSION_SECONDS * Rules.CyclesPerSecond;
    return {
      session: debugProgram(result.object, { ...programKit(result.object), cycles }),
      object: result.object,
      problems,
    };
  } catch (error) {
    // The program assembles, but no robot can carry it, or the kit that it asks for.
    if (!(error instanceof RangeError)) throw error;
    const { message } = error;
    const definition = new RegExp(`^[^;]*\\b${/KIT_\w+/.exec(message)?.[0]}\\s*[=,]`, 'i');
    const lines = result.object.sources[0].text.split('\n');
    const found = lines.findIndex((line) => definition.test(line));
    const index = Math.max(0, found);
    const place = { line: index + 1, column: 1, length: lines[index].length };
    return { problems: [{ severity: 'error', message, ...place }] };
  }
}

/** The cycle on which a run will end: at one of these lines, at a death, or when time is up. */
export function nextStop(session: Session, lines: readonly number[]): number {
  const armed = lines.reduce((before, line) => {
    const added = addBreakpoint(before, { line, file: FILE });
    return added.ok ? added.session : before;
  }, session);
  return resume(armed, { resets: false }).cycle;
}
