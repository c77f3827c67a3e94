import {
  addBreakpoint,
  addWatchpoint,
  type BreakpointResult,
  goToCycle,
  removeBreakpoint,
  resume,
  resumeBack,
  type Session,
  step,
  stepBack,
} from '@bw/debugger';
import { Io, Memory } from '@bw/r42-vm';
import { UserError } from '@private/shell';
import {
  codeAddress,
  parseCodePlace,
  parseCount,
  parseCycle,
  parseNumber,
  unwrap,
  wordAddress,
} from './arguments.ts';
import { showCode, showSource } from './code.ts';
import {
  describeBreakpoint,
  showArrival,
  showIntroduction,
  showLives,
  showPosition,
  showWhy,
} from './describe.ts';
import { showSurroundings } from './look.ts';
import { showIo, showWords } from './memory.ts';
import { showNotes, showPassedNotes } from './notes.ts';
import { type DebugState, type Match, openRobot } from './state.ts';

export const QUIT: unique symbol = Symbol('quit');

const NOTES_SHOWN = 20;

interface DebugCommand {
  /** The name first, then its short forms. */
  readonly names: readonly string[];
  /** Empty for a command that takes nothing. */
  readonly takes: string;
  readonly help: string;
  readonly run: (state: DebugState, text: string) => string[] | typeof QUIT;
  readonly moves?: true;
}

function command(
  names: string,
  takes: string,
  help: string,
  run: DebugCommand['run'],
): DebugCommand {
  return { names: names.split(' '), takes, help, run };
}

function move(
  names: string,
  takes: string,
  help: string,
  go: (state: DebugState, text: string) => Session,
): DebugCommand {
  const run = (state: DebugState, text: string): string[] => {
    const before = state.session;
    state.session = go(state, text);
    return [
      ...showPassedNotes(state.match, before.cycle, state.session),
      ...showArrival(before, state.session),
    ];
  };
  return { ...command(names, takes, help, run), moves: true };
}

function listBreakpoints({ session }: DebugState): string[] {
  return session.breakpoints.length > 0
    ? session.breakpoints.map(describeBreakpoint)
    : ['No breakpoints or watchpoints.'];
}

function addAndShow(state: DebugState, result: BreakpointResult): string[] {
  const { session, breakpoint } = unwrap(result);
  state.session = session;
  return [describeBreakpoint(breakpoint)];
}

function remove(state: DebugState, text: string): string[] {
  const ids = state.session.breakpoints.map(({ id }) => id);
  const unwanted = text === '' ? ids : [parseNumber(text, 'the breakpoint', 1)];
  if (!unwanted.every((id) => ids.includes(id)))
    throw new UserError(`there is no breakpoint ${text}`);
  state.session = unwanted.reduce(removeBreakpoint, state.session);
  return listBreakpoints(state);
}

function setResets(state: DebugState, text: string): string[] {
  if (text !== 'on' && text !== 'off') throw new UserError('write "resets on" or "resets off"');
  state.stopsOnResets = text === 'on';
  return [state.stopsOnResets ? 'Runs stop at faulty resets.' : 'Runs pass over resets.'];
}

function printWords({ session }: DebugState, text: string): string[] {
  const [, place = text, count = ''] = /^(.*[\w)])(?:\s*,\s*|\s+)(\d+)$/.exec(text) ?? [];
  return showWords(session, wordAddress(session, place), parseCount(count, Memory.Words));
}

function matchOf({ match }: DebugState): Match {
  if (match) return match;
  throw new UserError('this command is only for a replay');
}

function changeRobot(state: DebugState, name: string): string[] {
  state.session = goToCycle(openRobot(matchOf(state), name), state.session.cycle);
  return showIntroduction(state);
}

const COMMANDS: readonly DebugCommand[] = [
  move('step s', '[N]', 'run N instructions', ({ session }, text) =>
    step(session, { count: parseCount(text) }),
  ),
  move('next n', '[N]', 'run N source lines; a macro is one', ({ session }, text) =>
    step(session, { count: parseCount(text), by: 'line' }),
  ),
  move('back', '[N]', 'undo N instructions', ({ session }, text) =>
    stepBack(session, { count: parseCount(text) }),
  ),
  move('previous prev', '[N]', 'undo N source lines', ({ session }, text) =>
    stepBack(session, { count: parseCount(text), by: 'line' }),
  ),
  move('continue c', '', 'run to a breakpoint, a faulty reset or the end', (state) =>
    resume(state.session, { resets: state.stopsOnResets }),
  ),
  move('reverse rc', '', 'the same, backward', (state) =>
    resumeBack(state.session, { resets: state.stopsOnResets }),
  ),
  move('goto g', 'CYCLE', 'go to a cycle, +N, -N, start or end', ({ session }, text) =>
    goToCycle(session, parseCycle(session, text)),
  ),
  command('break b', '[PLACE]', 'stop at loop, 12, dig.i:12 or 0x40; alone, list', (state, text) =>
    text === ''
      ? listBreakpoints(state)
      : addAndShow(state, addBreakpoint(state.session, parseCodePlace(text))),
  ),
  command('watch w', '[WORD]', 'stop when count, table+2 or HEALTH changes', (state, text) =>
    text === '' ? listBreakpoints(state) : addAndShow(state, addWatchpoint(state.session, text)),
  ),
  command('delete d', '[N]', 'remove a breakpoint or watchpoint; alone, all', remove),
  command('resets', 'on|off', 'whether runs stop at faulty resets', setResets),
  command('print p x', 'WORD [N]', 'show N words of memory', printWords),
  command('io', '', 'show the controls and the sensors', ({ session }) => showIo(session)),
  command('list l', '[PLACE]', 'show the source', ({ session }, text) =>
    showSource(session, codeAddress(session, text)),
  ),
  command(
    'disassemble dis',
    '[PLACE]',
    'show the instructions as they are in memory',
    ({ session }, text) => showCode(session, codeAddress(session, text)),
  ),
  command('where', '', 'show the cycle and the next instruction', ({ session }) =>
    showPosition(session),
  ),
  command('look', '', 'draw what is round the robot', ({ session }) => showSurroundings(session)),
  command('why', '', 'explain the last reset, the wounds and the death', showWhy),
  command('notes', '[N]', "show the computers' latest N notes", (state, text) =>
    showNotes(matchOf(state), state.session, text === '' ? NOTES_SHOWN : parseCount(text)),
  ),
  command('robots', '', "list a replay's robots and their fates", (state) =>
    showLives(matchOf(state)),
  ),
  command('robot', 'RACE:ID', 'follow another robot, without the breakpoints', changeRobot),
  command('help h ?', '', 'show this list', () => helpText()),
  command('quit q exit', '', 'leave', () => QUIT),
];

export function helpText(): string[] {
  return COMMANDS.map(
    ({ names, takes, help }) => `  ${`${names.join(', ')} ${takes}`.padEnd(26)}${help}`,
  );
}

function parse(line: string): { name: string; text: string; wanted: DebugCommand | undefined } {
  const [name] = line.split(/\s/, 1);
  return {
    name,
    text: line.slice(name.length).trim(),
    wanted: COMMANDS.find(({ names }) => names.includes(name.toLowerCase())),
  };
}

/** Runs one line. A mistake in it throws a `UserError`, and changes nothing. */
export function runCommand(state: DebugState, line: string): string[] | typeof QUIT {
  const { name, text, wanted } = parse(line);
  if (!wanted) throw new UserError(`there is no command "${name}": "help" lists them`);
  if (wanted.takes === '' && text !== '') throw new UserError(`nothing may follow "${name}"`);
  return wanted.run(state, text);
}

/** Whether an empty line at the prompt does this one again. */
export function repeats(line: string): boolean {
  return parse(line).wanted?.moves === true;
}

/** What the Tab key offers: commands first, then names. */
export function complete({ session }: DebugState, line: string): [string[], string] {
  const start = line.split(/[\s+,-]/).at(-1) ?? '';
  const words =
    start === line
      ? COMMANDS.map(({ names }) => names[0])
      : [
          ...session.loaded.flatMap(({ object }) => object.symbols.map(({ name }) => name)),
          ...Object.keys(Io),
        ];
  return [words.filter((word) => word.startsWith(start)), start];
}
