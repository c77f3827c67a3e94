import './r42.css';
import { goToCycle, instructionAt, type Session, step, stepBack } from '@bw/debugger';
import { assemble } from '@bw/r42-asm';
import { Rules } from '@bw/server-core';
import { createCounter } from '../../shared/count-up.ts';
import { byId, make, onClick, showError, showNotice } from '../../shared/dom.ts';
import { choiceField, keysOf } from '../../shared/fields.ts';
import { bindForm } from '../../shared/form.ts';
import { assembleInWorker } from '../../shared/programs/assembler.ts';
import { readUrl, writeUrl } from '../../shared/url-state.ts';
import { createEditor } from './editor.ts';
import { fight, listOpponents } from './fight.ts';
import { EXAMPLE_FIELD, firstProgram, type Program } from './library.ts';
import { type Build, FILE, load, nextStop, type Problem } from './program.ts';
import { describeFate, showReadings } from './readings.ts';
import { showScene } from './scene.ts';
import { createWorkspace } from './workspace.ts';

const TYPING_PAUSE_MS = 250;
const MOST_PROBLEMS_LISTED = 20;
const SPEEDS = { crawl: 1 / 100, real: 1, fast: 4, fastest: 16 };
const FIELDS = { example: EXAMPLE_FIELD, speed: choiceField(keysOf(SPEEDS), 'fast') };

const options = readUrl(FIELDS);
const timeline = byId('timeline', HTMLInputElement);
const counter = createCounter('run', 'Run');
const workspace = createWorkspace(firstProgram(options.example), onOpen);
const editor = createEditor(byId('editor'), workspace.program().source, {
  onEdit,
  onBreakpoint: () => counter.isRunning() && run(),
  onRun: toggleRun,
});
let session: Session | undefined;
let typing: number | undefined;
let hasFailed = false;
let building: Promise<Build>;

function show(next: Session): void {
  const isStill = !counter.isRunning() || options.speed === 'crawl';
  const { source } = instructionAt(next);
  showScene(next);
  showReadings(next, isStill ? session : undefined);
  editor.markPresent(source?.file === FILE ? source.line : undefined, isStill);
  byId('fate').textContent = counter.isRunning() ? '' : describeFate(next);
  timeline.max = `${next.lastCycle}`;
  timeline.valueAsNumber = next.cycle;
  session = next;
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

function showBuild(built: Build): Build {
  if (hasFailed) showNotice();
  hasFailed = false;
  editor.markProblems(built.problems);
  editor.markPresent(undefined, false);
  byId('problems').replaceChildren(
    ...built.problems.slice(0, MOST_PROBLEMS_LISTED).map(listProblem),
  );
  byId('bench', HTMLFieldSetElement).disabled = !built.session;
  if (built.session) show(built.session);
  else byId('fate').textContent = 'Mend the program, and the robot will run it.';
  if (!built.session) byId('problems').scrollIntoView({ block: 'nearest' });
  return built;
}

function showFailure(error: unknown): Build {
  byId('bench', HTMLFieldSetElement).disabled = true;
  hasFailed = true;
  showError(error);
  return { problems: [] };
}

function rebuild(): void {
  counter.stop();
  clearTimeout(typing);
  typing = session = undefined;
  building = assembleInWorker(editor.source(), { file: FILE })
    .then(load)
    .then(showBuild, showFailure);
}

/** The build of the text as it is now, without waiting for a pause in the typing. */
function latestBuild(): Promise<Build> {
  if (typing) rebuild();
  return building;
}

function onOpen({ kind, name, source }: Program): void {
  options.example = kind === 'example' ? name : '';
  writeUrl(FIELDS, options);
  editor.open(source);
  rebuild();
}

function onEdit(): void {
  counter.stop();
  clearTimeout(typing);
  typing = window.setTimeout(rebuild, TYPING_PAUSE_MS);
  workspace.save(editor.source());
}

async function move(to: (from: Session) => Session): Promise<void> {
  counter.stop();
  await latestBuild();
  if (session) show(to(session));
}

async function run(): Promise<void> {
  await move((from) => (from.death || from.world.over ? goToCycle(from, 0) : from));
  if (!session) return;
  const last = nextStop(session, editor.breakpointLines());
  const rate = (): number => SPEEDS[options.speed] * Rules.CyclesPerSecond;
  counter.start(session.cycle, last, rate, (cycle) => {
    if (session && cycle !== session.cycle) show(goToCycle(session, cycle));
  });
}

function toggleRun(): void {
  if (counter.isRunning()) move((from) => from);
  else run();
}

bindForm(byId('options', HTMLFormElement), FIELDS, options, () => writeUrl(FIELDS, options));
onClick('run', toggleRun);
onClick('step', () => move((from) => step(from, { by: 'line' })));
onClick('back', () => move((from) => stepBack(from, { by: 'line' })));
onClick('rewind', () => move((from) => goToCycle(from, 0)));
onClick('fight', async () => {
  const { object } = await latestBuild();
  if (object) fight(workspace.program(), object);
});
timeline.addEventListener('input', () => {
  const cycle = timeline.valueAsNumber;
  move((from) => goToCycle(from, cycle));
});
// Also on coming back from a match, which may have moved on to the next bot.
addEventListener('pageshow', listOpponents);
// A robot with no program stands in until there is one, which a faulty link may never give.
const { session: idle } = load(assemble(''));
if (idle) show(idle);
rebuild();
