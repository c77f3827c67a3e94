import { assemble, type R42Object } from '@bw/r42-asm';
import { IORAM_SYMBOLS, Memory } from '@bw/r42-vm';
import { checkInteger, checkObject, checkString } from '@private/checks';
import { addressesOf, programAt, startsLine } from './programs.ts';
import { checkSession, type Session, type Target } from './session.ts';

/**
 * An address; an expression of the assembly language, such as `loop`, `table + 2` or `SPEED`; or a
 * line, by default of the main file of the program that is running.
 */
export type Place = number | string | { readonly line: number; readonly file?: string };

/** A place that could not be found. */
export interface PlaceFailure {
  readonly ok: false;
  /** These codes are stable. */
  readonly reason: 'bad-expression' | 'no-such-line' | 'not-loaded';
  readonly message: string;
}

type Found =
  { readonly ok: true; readonly name: string; readonly targets: readonly Target[] } | PlaceFailure;

const ORIGIN = '__origin';

export function hexOf(word: number): string {
  return `0x${word.toString(16).toUpperCase().padStart(4, '0')}`;
}

/** The program that is running first, then the others in memory, then those of other times. */
function objectsByNearness({ loaded, cpu, internal }: Session): R42Object[] {
  const running = programAt(loaded, cpu.pc);
  const present = [...(running ? [running] : []), ...loaded].map(({ object }) => object);
  return [...new Set([...present, ...internal.subject.objects])];
}

/** The assembler does the work, so a place is read exactly as an operand would be. */
function evaluate(text: string, object: R42Object | undefined): Target | string {
  const values = new Map<string, string | number>(Object.entries(IORAM_SYMBOLS));
  for (const { name, value, relocatable } of object?.symbols ?? []) {
    values.set(name, relocatable ? `${ORIGIN} + ${value}` : value);
  }
  const definitions = Array.from(values, ([name, value]) => `${name} = ${value}\n`).join('');
  const result = assemble(`${definitions}${ORIGIN}: .word ${text.replace(/[\r\n]/g, ' ')}`);
  if (!result.ok) {
    const [{ message, hint }] = result.diagnostics;
    return hint === undefined ? message : `${message}; ${hint}`;
  }
  const { words, relocations } = result.object;
  if (words.length > 1) return 'expected one value, with no comma';
  return { object: relocations.length > 0 ? object : undefined, offset: words[0] };
}

function findExpression(session: Session, text: string): Found {
  const objects = objectsByNearness(session);
  const results = (objects.length > 0 ? objects : [undefined]).map((object) =>
    evaluate(text, object),
  );
  const targets = results.filter((result) => typeof result !== 'string');
  if (targets.length === 0)
    return { ok: false, reason: 'bad-expression', message: String(results[0]) };
  // A label may be in several programs, but a constant means what the nearest says.
  return {
    ok: true,
    name: text.trim(),
    targets: targets[0].object ? targets.filter(({ object }) => object) : [targets[0]],
  };
}

function isFile(path: string, wanted: string): boolean {
  return `/${path.replaceAll('\\', '/')}`.endsWith(`/${wanted.replaceAll('\\', '/')}`);
}

/** A line with no instruction stands for the next one that has some. */
function findLine(session: Session, line: number, wanted: string | undefined): Found {
  const objects = objectsByNearness(session);
  const files = objects.flatMap(({ sources }) => sources.map(({ file }) => file));
  const file = files.find((path) => wanted === undefined || isFile(path, wanted));
  const starts = objects.flatMap((object) =>
    object.lines
      .filter(
        (span) =>
          span.file === file &&
          span.line >= line &&
          span.kind === 'instruction' &&
          startsLine(object, span.offset),
      )
      .map((span) => ({ object, ...span })),
  );
  if (starts.length === 0) {
    const message =
      file === undefined
        ? `there is no source${wanted === undefined ? '' : ` called ${wanted}`}`
        : `${file} has no instruction on line ${line} or after it`;
    return { ok: false, reason: 'no-such-line', message };
  }
  const first = starts.reduce(
    (least, span) => Math.min(least, span.line),
    Number.POSITIVE_INFINITY,
  );
  const targets = starts
    .filter((span) => span.line === first)
    .map(({ object, offset }) => ({ object, offset }));
  return { ok: true, name: `${file}:${first}`, targets };
}

export function findPlace(session: Session, place: Place): Found {
  checkSession(session);
  if (typeof place === 'string') return findExpression(session, place);
  if (typeof place === 'number') {
    const offset = checkInteger('place', place, 0, Memory.Words - 1);
    return { ok: true, name: hexOf(offset), targets: [{ object: undefined, offset }] };
  }
  const { line, file } = checkObject('place', place);
  return findLine(
    session,
    checkInteger('place.line', line, 1),
    file === undefined ? file : checkString('place.file', file),
  );
}

/**
 * Gives the address that a place has at the present cycle.
 *
 * @group Look at memory
 * @throws A `TypeError` or `RangeError` that names the argument at fault. A place that is not found is a
 * result with `ok: false`.
 * @example
 * ```ts
 * import { addressOf, debugProgram } from '@bw/debugger';
 * import { assemble } from '@bw/r42-asm';
 *
 * const result = assemble('loop: add (count), 1, (count)\n jnz 1, loop\ncount: .word 0');
 * if (!result.ok) throw new Error(result.diagnostics[0].message);
 * const session = debugProgram(result.object);
 * const found = addressOf(session, 'count + 2');
 * if (found.ok) console.log(found.address); // 9
 * ```
 */
export function addressOf(
  session: Session,
  place: Place,
): { readonly ok: true; readonly address: number } | PlaceFailure {
  const found = findPlace(session, place);
  if (!found.ok) return found;
  const [address] = addressesOf(found.targets, session.loaded);
  if (address !== undefined) return { ok: true, address };
  return {
    ok: false,
    reason: 'not-loaded',
    message: `the program with ${found.name} is not in the robot at this cycle`,
  };
}
