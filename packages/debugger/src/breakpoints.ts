import { checkOneOf } from '@private/checks';
import { findPlace, type Place, type PlaceFailure } from './places.ts';
import { type Breakpoint, checkSession, type Session } from './session.ts';

/** The session with its new breakpoint, or why the place could not be found. */
export type BreakpointResult =
  { readonly ok: true; readonly session: Session; readonly breakpoint: Breakpoint } | PlaceFailure;

function add(session: Session, kind: Breakpoint['kind'], place: Place): BreakpointResult {
  const found = findPlace(session, place);
  if (!found.ok) return found;
  const id = session.internal.lastBreakpointId + 1;
  const breakpoint = { id, kind, place: found.name };
  const internal = {
    ...session.internal,
    targets: [...session.internal.targets, found.targets],
    lastBreakpointId: id,
  };
  return {
    ok: true,
    breakpoint,
    session: { ...session, breakpoints: [...session.breakpoints, breakpoint], internal },
  };
}

/**
 * Makes {@link resume} stop before the instruction at a place.
 *
 * A label or a line follows its program wherever, and whenever, that is loaded.
 *
 * @group Stop
 * @throws A `TypeError` or `RangeError` that names the argument at fault. A place that is not found is a
 * result with `ok: false`.
 * @example
 * ```ts
 * import { addBreakpoint, debugProgram, resume } from '@bw/debugger';
 * import { assemble } from '@bw/r42-asm';
 *
 * const result = assemble('loop: add (count), 1, (count)\n jnz 1, loop\ncount: .word 0');
 * if (!result.ok) throw new Error(result.diagnostics[0].message);
 * const session = debugProgram(result.object);
 * const added = addBreakpoint(session, 'loop'); // or { line: 1 }, or 0
 * if (added.ok) console.log(resume(added.session).cycle); // 2
 * ```
 */
export function addBreakpoint(session: Session, place: Place): BreakpointResult {
  return add(session, 'break', place);
}

/**
 * Makes {@link resume} stop after any cycle that changes the word at a place, sensors included.
 *
 * @group Stop
 * @throws A `TypeError` or `RangeError` that names the argument at fault. A place that is not found is a
 * result with `ok: false`.
 * @example
 * ```ts
 * import { addWatchpoint, debugProgram, resume } from '@bw/debugger';
 * import { assemble } from '@bw/r42-asm';
 *
 * const result = assemble('loop: add (count), 1, (count)\n jnz 1, loop\ncount: .word 0');
 * if (!result.ok) throw new Error(result.diagnostics[0].message);
 * const session = debugProgram(result.object);
 * const added = addWatchpoint(session, 'count');
 * if (added.ok) console.log(resume(added.session).stop.reason); // watchpoint
 * ```
 */
export function addWatchpoint(session: Session, place: Place): BreakpointResult {
  return add(session, 'watch', place);
}

/**
 * Removes the breakpoint or the watchpoint with this id.
 *
 * @group Stop
 * @throws A `RangeError` if the session has none with that id.
 * @example
 * ```ts
 * import { addBreakpoint, debugProgram, removeBreakpoint } from '@bw/debugger';
 * import { assemble } from '@bw/r42-asm';
 *
 * const result = assemble('loop: add (count), 1, (count)\n jnz 1, loop\ncount: .word 0');
 * if (!result.ok) throw new Error(result.diagnostics[0].message);
 * const added = addBreakpoint(debugProgram(result.object), 'loop');
 * if (added.ok) console.log(removeBreakpoint(added.session, 1).breakpoints.length); // 0
 * ```
 */
export function removeBreakpoint(session: Session, id: number): Session {
  const { breakpoints, internal } = checkSession(session);
  const ids = breakpoints.map((breakpoint) => breakpoint.id);
  const index = ids.indexOf(checkOneOf('id', id, ids));
  return {
    ...session,
    breakpoints: breakpoints.toSpliced(index, 1),
    internal: { ...internal, targets: internal.targets.toSpliced(index, 1) },
  };
}
