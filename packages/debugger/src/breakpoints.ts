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
 * Makes {@link resume} stop before the instruction at a place. A label or a line follows its program
 * wherever, and whenever, that is loaded.
 *
 * @example
 * ```ts
 * const added = addBreakpoint(session, 'loop'); // or { line: 12 }, or 0x40
 * if (added.ok) session = resume(added.session);
 * ```
 */
export function addBreakpoint(session: Session, place: Place): BreakpointResult {
  return add(session, 'break', place);
}

/**
 * Makes {@link resume} stop after any cycle that changes the word at a place, sensors included.
 *
 * @example
 * ```ts
 * const added = addWatchpoint(session, 'TOUCH');
 * if (added.ok) session = resume(added.session);
 * ```
 */
export function addWatchpoint(session: Session, place: Place): BreakpointResult {
  return add(session, 'watch', place);
}

/** Removes the breakpoint or the watchpoint with this id. */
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
