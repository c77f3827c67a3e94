import { isBotName } from '@bw/bots';
import { encodeReplay } from '@bw/server-core';
import { MapLimits } from '@bw/terrain';
import type { PlayerOptions } from '@bw/viewer/player';
import { copyAddress } from '../../shared/clipboard.ts';
import { byId, download, make, onClick, showError, showNotice } from '../../shared/dom.ts';
import { onFiles } from '../../shared/drop.ts';
import { defaultsOf } from '../../shared/fields.ts';
import { lastOpponent } from '../../shared/programs/ladder.ts';
import { readUrl, writeUrl } from '../../shared/url-state.ts';
import { showChallenge } from './challenge.ts';
import { fieldsFor, playersOf, withFork, withoutLastFork } from './choices.ts';
import { describeOrigin, replayFileName } from './describe.ts';
import { createLineup } from './lineup.ts';
import { keepFile, keptFile } from './opened.ts';
import { createPlayback, type Showing } from './playback.ts';
import { addProgramFile, isProgramFile, linkPrograms, programs } from './programs.ts';
import { createSetup } from './setup.ts';
import './match.css';

const STAND_IN = 'raider';

const fields = fieldsFor(programs);
const linked = readUrl(fields);
const playback = createPlayback({ onShown, onProgress });
const forkLineup = createLineup(byId('fork-bots'));
const setup = createSetup(fields, linked, (choices) => {
  showNotice();
  playback.present({ choices, programs });
});
/** By the forks of a match: the one that it was forked from in this page, and how that stood. */
const parents = new Map<string, { showing: Showing; view: PlayerOptions }>();

function say(id: string, sentences: readonly string[]): void {
  Object.assign(byId(id), { textContent: sentences.join(' '), hidden: !sentences[0] });
}

function revealPlayer(): void {
  const player = byId('player');
  // On a phone it is taller than the screen, and the picture is at its top.
  player.scrollIntoView({ block: player.getBoundingClientRect().top < 0 ? 'start' : 'nearest' });
}

function onShown({ job, replay }: Showing): void {
  const { choices, file } = job;
  if (file && !choices.replay) {
    choices.replay = replay.hash;
    void keepFile(replay.hash, file);
  }
  writeUrl(fields, choices);
  linkPrograms(playersOf(choices));
  if (!choices.forks) parents.clear();

  // The form could only name other players than those on screen, so it gives way.
  const isFromForm = !file && !choices.forks;
  byId('setup').hidden = !isFromForm;
  byId('source').hidden = isFromForm;
  byId('origin').replaceChildren(...describeOrigin(job).map((it) => make('p', {}, it)));
  byId('unfork').hidden = !choices.forks;
  byId('share').hidden = file !== undefined;
  byId('fork-button', HTMLButtonElement).disabled = false;
  const unknown = replay.names.filter((it) => !isBotName(it) && !programs.has(it));
  forkLineup.show(replay.names.map((it) => (unknown.includes(it) ? STAND_IN : it)));
  say(
    'stand-ins',
    unknown.map((it) => `This page lacks “${it}”, so its menu starts on ${STAND_IN}.`),
  );
  if (choices !== linked && !document.activeElement?.matches('#setup input')) revealPlayer();
}

function onProgress(showing: Showing): void {
  const { live, result, hasFailed } = showing;
  const waiting = live ? 'The bots are playing…' : 'Checking it…';
  const progress = hasFailed ? 'It has no final hash.' : waiting;
  byId('progress').textContent = result ? 'Final hash' : progress;
  byId('hash').textContent = result?.hash ?? '';
  say('departures', result?.remarks ?? []);
  byId('download', HTMLButtonElement).disabled = live;
  showChallenge(showing, setup.play);
}

function fork(showing: Showing): void {
  const { world, speed, selected } = showing.player;
  if (world.over) {
    showNotice('The match is over on this cycle. Move the timeline back, then fork.');
    return;
  }
  const { cycle } = world;
  const choices = withFork(showing.job.choices, { cycle, bots: forkLineup.players() });
  parents.set(choices.forks, { showing, view: { cycle, speed, selected, playing: false } });
  showNotice();
  playback.present({ ...showing.job, choices }, { selected });
}

function undoFork({ job, replay, player }: Showing): void {
  const parent = parents.get(job.choices.forks);
  const view = { cycle: replay.start.cycle, selected: player.selected, playing: false };
  if (parent) playback.restore(parent.showing, parent.view);
  else playback.present({ ...job, choices: withoutLastFork(job.choices) }, view);
}

function saveReplay({ job, replay }: Showing): void {
  download(replayFileName(job, replay.names), new Blob([encodeReplay(replay).slice()]));
}

/** Programs take the first seats, and the other players keep theirs. */
async function seatFiles(files: readonly File[]): Promise<void> {
  if (files.length > MapLimits.MaxSites)
    throw new Error(`A match seats ${MapLimits.MaxSites} programs at most, not ${files.length}.`);
  const names: string[] = [];
  for (const file of files) names.push(await addProgramFile(file));
  const players = [...names, ...setup.players().slice(names.length)];
  setup.play(players.length > 1 ? players : [...players, lastOpponent()]);
}

function open(files: readonly File[]): void {
  showNotice();
  if (files.every(isProgramFile)) seatFiles(files).catch(showError);
  else if (files.length > 1) showNotice('Open one replay at a time, or programs (.s, .o) alone.');
  else playback.present({ choices: defaultsOf(fields), programs, file: files[0] });
}

async function openLink(): Promise<void> {
  const file = linked.replay ? await keptFile(linked.replay) : undefined;
  if (linked.replay && !file) {
    Object.assign(linked, defaultsOf(fields));
    showNotice(
      'This address is that of a replay file, which this browser does not have. Open the file again. Meanwhile, this is another match.',
    );
  }
  playback.present({ choices: linked, programs, file });
}

const COMMANDS = { 'fork-button': fork, unfork: undoFork, download: saveReplay };
for (const [id, command] of Object.entries(COMMANDS)) {
  onClick(id, () => {
    const showing = playback.current();
    if (showing) command(showing);
  });
}
onClick('afresh', () => setup.play());
onClick('share', () => copyAddress('share'));
onFiles(open);
// The match of a text that is being typed waits off screen, until Enter.
byId('setup').addEventListener('keydown', ({ key, target }) => {
  if (key === 'Enter' && target instanceof HTMLInputElement) revealPlayer();
});
// A link that differs only by its programs changes only the hash, and so does the link that skips the menu.
addEventListener('hashchange', () => {
  if (location.hash.includes('=')) location.reload();
  else linkPrograms(playersOf(playback.current()?.job.choices ?? linked));
});
void openLink();
