import { MapLimits } from '@bw/terrain';
import { byId, onClick } from '../../shared/dom.ts';
import { bindForm, fillForm, freshSeed } from '../../shared/form.ts';
import { type Choices, type MatchFields, parseBots, STYLES, spellBots } from './choices.ts';
import { createLineup } from './lineup.ts';

const TYPING_PAUSE_MS = 300;

/** The form that sets up a new match. */
export interface Setup {
  /** Plays what the form holds, with these players if any are given. */
  play(players?: readonly string[]): void;
  players(): readonly string[];
}

export function createSetup(
  fields: MatchFields,
  first: Choices,
  onChoose: (choices: Choices) => void,
): Setup {
  const form = byId('setup', HTMLFormElement);
  const choices = { ...first, replay: '', forks: '' };
  const lineup = createLineup(byId('bots'), () => play());
  let typing: number | undefined;

  function showPlayers(players: readonly string[]): void {
    lineup.show(players);
    byId('fewer', HTMLButtonElement).disabled = players.length === 1;
    byId('more', HTMLButtonElement).disabled = players.length === MapLimits.MaxSites;
  }

  function play(players?: readonly string[]): void {
    if (players) showPlayers(players);
    clearTimeout(typing);
    onChoose({ ...choices, bots: spellBots(lineup.players()) });
  }

  byId('style').append(...STYLES.map((style) => new Option(style)));
  bindForm(form, fields, choices, () => {
    clearTimeout(typing);
    typing = window.setTimeout(() => play(), TYPING_PAUSE_MS);
  });
  showPlayers(parseBots(choices.bots));
  onClick('more', () => play([...lineup.players(), 'raider']));
  onClick('fewer', () => play(lineup.players().slice(0, -1)));
  onClick('reseed', () => {
    fillForm(form, Object.assign(choices, { seed: freshSeed() }));
    play();
  });
  return { play, players: lineup.players };
}
