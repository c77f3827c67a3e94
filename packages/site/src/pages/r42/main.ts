import './r42.css';
import { goToCycle, instructionAt, type Session, step, stepBack } from '@bw/debugger';
import { assemble } from '@bw/r42-asm';
import { Rules } from '@bw/server-core';
import { byId, download, make, onClick, showNotice } from '../../shared/dom.ts';
import { choiceField, keysOf, textField } from '../../shared/fields.ts';
import { bindForm } from '../../shared/form.ts';
import { readUrl, writeUrl } from '../../shared/url-state.ts';
import { assembleAside } from './assembler.ts';
import { createEditor } from './editor.ts';
import { EXAMPLES } from './examples.ts';
import { type Build, FILE, load, nextStop, type Problem } from './program.ts';
import { describeFate, showReadings } from './readings.ts';
import { runCycles } from './run.ts';
import { showScene } from './scene.ts';

const TYPING_PAUSE_MS = 250;
const LONGEST_LINKED_SOURCE = 20_000;
const MOST_PROBLEMS_LISTED = 20;
const SPEEDS = { crawl: 1 / 100, real: 1, fast: 4, fastest: 16 };
const FIELDS = {
  example: choiceField(keysOf(EXAMPLES)),
  speed: choiceField(keysOf(SPEEDS), 'fast'),
};

const options = readUrl(FIELDS);
const sourceFields = (): { source: ReturnType<typeof textField> } => ({
  source: textField(EXAMPLES[options.example], LONGEST_LINKED_SOURCE),
});
const timeline = byId('timeline', HTMLInputElement);
const editor = createEditor(byId('editor', HTMLElement), readUrl(sourceFields(), 'hash').source, {
  onEdit,
  onBreakpoint: () => stopRun && run(),
  onRun: toggleRun,
});
let session: Session | undefined;
let stopRun: (() => void) | undefined;
let typing: number | undefined;
let building: Promise<void>;

function show(next: Session): void {
  const isStill = !stopRun || options.speed === 'crawl';
  const { source } = instructionAt(next);
  showScene(next);
  showReadings(next, isStill ? session : undefined);
  editor.markPresent(source?.file === FILE ? source.line : undefined, isStill);
  byId('fate', HTMLElement).textContent = stopRun ? '' : describeFate(next);
  timeline.max = `${next.lastCycle}`;
  timeline.valueAsNumber = next.cycle;
  session = next;
}

function setRun(stop: typeof stopRun): void {
  stopRun?.();
  stopRun = stop;
  byId('run', HTMLElement).textContent = stop ? 'Pause' : 'Run';
}

function listProblem(problem: Problem): HTMLElement {
  const place = make('b', {}, `Line ${problem.line}`);
  const onclick = (): void => editor.goTo(problem);
  return make(
    'li',
    { className: problem.severity },
    make('button', { onclick }, place, ` ${problem.message}`),
  );
}

function showBuild(built: Build): void {
  editor.markProblems(built.problems);
  editor.markPresent(undefined, false);
  byId('problems', HTMLElement).replaceChildren(
    ...built.problems.slice(0, MOST_PROBLEMS_LISTED).map(listProblem),
  );
  byId('bench', HTMLFieldSetElement).disabled = !built.session;
  if (built.session) show(built.session);
  else byId('fate', HTMLElement).textContent = 'Mend the program, and the robot will run it.';
}

function rebuild(): void {
  setRun(undefined);
  clearTimeout(typing);
  typing = session = undefined;
  building = assembleAside(editor.source(), { file: FILE }).then(load).then(showBuild);
}

function onEdit(): void {
  setRun(undefined);
  clearTimeout(typing);
  typing = window.setTimeout(rebuild, TYPING_PAUSE_MS);
  linkSource();
}

function linkSource(): void {
  const source = editor.source();
  if (source.length > LONGEST_LINKED_SOURCE) {
    showNotice('This program is too long for a link to hold. Download it to keep it.');
    return;
  }
  showNotice();
  writeUrl(sourceFields(), { source }, 'hash');
}

async function move(to: (from: Session) => Session): Promise<void> {
  setRun(undefined);
  if (typing) rebuild();
  await building;
  if (session) show(to(session));
}

async function run(): Promise<void> {
  await move((from) => (from.death || from.world.over ? goToCycle(from, 0) : from));
  if (!session) return;
  const last = nextStop(session, editor.breakpointLines());
  const rate = (): number => SPEEDS[options.speed] * Rules.CyclesPerSecond;
  setRun(
    runCycles(session.cycle, last, rate, (cycle) => {
      if (cycle === last) setRun(undefined);
      if (session && cycle !== session.cycle) show(goToCycle(session, cycle));
    }),
  );
}

function toggleRun(): void {
  if (stopRun) move((from) => from);
  else run();
}

bindForm(byId('options', HTMLFormElement), FIELDS, options, (name) => {
  writeUrl(FIELDS, options);
  if (name !== 'example') return;
  editor.replace(EXAMPLES[options.example]);
  rebuild();
});
onClick('run', toggleRun);
onClick('step', () => move((from) => step(from, { by: 'line' })));
onClick('back', () => move((from) => stepBack(from, { by: 'line' })));
onClick('rewind', () => move((from) => goToCycle(from, 0)));
onClick('download', () => download(FILE, new Blob([editor.source()], { type: 'text/plain' })));
timeline.addEventListener('input', () => {
  const cycle = timeline.valueAsNumber;
  move((from) => goToCycle(from, cycle));
});
// Another link to this page changes only the hash, and so does the link that skips the menu.
addEventListener('hashchange', () => {
  if (location.hash.startsWith('#source=')) location.reload();
  else linkSource();
});
// A robot with no program stands in until there is one, which a faulty link may never give.
const { session: idle } = load(assemble(''));
if (idle) show(idle);
rebuild();
