import type { BotName } from '@bw/bots';
import { MapLimits } from '@bw/terrain';
import { byId, onClick, showNotice } from '../../shared/dom.ts';
import { bindForm, fillForm, freshSeed } from '../../shared/form.ts';
import { readUrl, writeUrl } from '../../shared/url-state.ts';
import {
  type Choices,
  FIELDS,
  parseBots,
  parseForks,
  STYLES,
  spellBots,
  spellForks,
} from './choices.ts';
import { onFile } from './drop.ts';
import { readLineup, showLineup } from './lineup.ts';
import { currentPlayer, present, type Showing } from './theatre.ts';
import './match.css';

const TYPING_PAUSE_MS = 300;

const form = byId('setup', HTMLFormElement);
const lineup = byId('bots', HTMLElement);
const choices = readUrl(FIELDS);

/** A match that was shown. One from a file has no choices: no address can bring it back. */
interface Version extends Omit<Showing, 'onShown'> {
  readonly choices?: Choices;
}

/** The match on screen, after those that it was forked from. */
let versions: readonly Version[] = [];
let typing: ReturnType<typeof setTimeout> | undefined;

function show(next: readonly Version[]): void {
  const version = next[next.length - 1];
  clearTimeout(typing);
  present({
    ...version,
    onShown(): void {
      versions = next;
      byId('unfork', HTMLElement).hidden = next.length === 1;
      writeUrl(version.choices ? FIELDS : {}, version.choices ?? {});
    },
  });
}

function forkOrigin(cycle: number): string {
  return `Forked on cycle ${cycle.toLocaleString('en')}.`;
}

/** The match that some choices make, after one version for each fork of theirs undone. */
function versionsOf(chosen: Choices): Version[] {
  const forks = parseForks(chosen.forks) ?? [];
  return Array.from({ length: forks.length + 1 }, (_, count) => {
    const sofar = { ...chosen, forks: spellForks(forks.slice(0, count)) };
    const origin =
      count > 0 ? forkOrigin(forks[count - 1].cycle) : 'Played in this page, on a generated map.';
    return { job: { type: 'play', choices: sofar }, origin, choices: sofar };
  });
}

function playAfresh(): void {
  showNotice();
  clearTimeout(typing);
  typing = setTimeout(() => show(versionsOf({ ...choices, forks: '' })), TYPING_PAUSE_MS);
}

function showBots(bots: readonly BotName[]): void {
  showLineup(lineup, bots);
  byId('fewer', HTMLButtonElement).disabled = bots.length === 1;
  byId('more', HTMLButtonElement).disabled = bots.length === MapLimits.MaxSites;
}

function onLineupChange(): void {
  choices.bots = spellBots(readLineup(lineup));
  playAfresh();
}

function fork(): void {
  const world = currentPlayer()?.world;
  if (!world || world.over) {
    showNotice('The match is over on this cycle. Move the timeline back, then fork.');
    byId('notice', HTMLElement).scrollIntoView({ block: 'nearest' });
    return;
  }
  const bots = readLineup(byId('fork-bots', HTMLElement));
  const parent = versions[versions.length - 1].choices;
  const forks = [...(parseForks(parent?.forks ?? '') ?? []), { cycle: world.cycle, bots }];
  const forked = parent && { ...parent, forks: spellForks(forks) };
  showNotice();
  show([
    ...versions,
    { job: { type: 'fork', world, bots }, origin: forkOrigin(world.cycle), choices: forked },
  ]);
  byId('player', HTMLElement).scrollIntoView({ block: 'nearest' });
}

byId('style', HTMLElement).append(...STYLES.map((style) => new Option(style)));
bindForm(form, FIELDS, choices, playAfresh);
showBots(parseBots(choices.bots) ?? []);
lineup.addEventListener('input', onLineupChange);
onClick('more', () => {
  showBots([...readLineup(lineup), 'raider']);
  onLineupChange();
});
onClick('fewer', () => {
  showBots(readLineup(lineup).slice(0, -1));
  onLineupChange();
});
onClick('reseed', () => {
  choices.seed = freshSeed();
  fillForm(form, choices);
  playAfresh();
});
byId('fork', HTMLFormElement).addEventListener('submit', (event) => {
  event.preventDefault();
  fork();
});
onClick('unfork', () => show(versions.slice(0, -1)));
onFile((file) => {
  showNotice();
  show([{ job: { type: 'open', file }, origin: `From the file “${file.name}”.` }]);
});
show(versionsOf(choices));
