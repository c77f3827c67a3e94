import './arcade.css';
import type { Note } from '@retro/boa';
import { byId, onClick, showNotice } from '../dom.ts';
import { choiceField, type Fields, flagField, textField, type Values } from '../fields.ts';
import { bindForm, fillForm, freshSeed } from '../form.ts';
import { readStored, store } from '../storage.ts';
import { readUrl, writeUrl } from '../url-state.ts';
import { openRecords, type Records } from './records.ts';
import type { Dialog } from './screen.ts';
import { playTune, silence } from './sound.ts';
import { readUnfinished, storedText, storeUnfinished, type Unfinished } from './unfinished.ts';
import { CABINET_WORDS, type Language } from './words.ts';

const LANGUAGE = choiceField<Language>(['en', 'fr']);
const BROWSER_LANGUAGE = navigator.language.startsWith('fr') ? 'fr' : 'en';

// Language and sound pass from one game to the other, unless a link sets them.
const COMMON_FIELDS = {
  seed: textField(''),
  lang: { ...LANGUAGE, fallback: LANGUAGE.parse(readStored('lang') ?? '') ?? BROWSER_LANGUAGE },
  sound: flagField(readStored('sound') !== 'false'),
};

interface Game<Own extends Fields> {
  readonly name: string;
  readonly fields: Own;
  /** The texts of the elements that have a `data-word`. */
  readonly labels: Readonly<Record<Language, Readonly<Record<string, string>>>>;
  /** Takes up the unfinished game if there is one, or else starts that of the options. */
  restart(): void;
  redraw(): void;
}

interface Resumed<State> {
  readonly state: State;
  readonly turns: number;
}

/** What the two games share round their screens: options, language, sound, records and resuming. */
export interface Cabinet<Own extends Fields> {
  readonly options: Values<Own & typeof COMMON_FIELDS>;
  readonly records: Records;
  /** Call it after changing `options`. */
  saveOptions(): void;
  play(tune: readonly Note[]): void;
  /** The game to take up, if `decode` can read it. */
  resume<State>(decode: (json: string) => State | undefined): Resumed<State> | undefined;
  /** Call it after each move, and with nothing once the game is over. */
  keep(progress?: Omit<Unfinished, 'options'>): void;
  /** Does what ends the unfinished game, once the player has agreed. */
  askFirst(act: () => void): void;
  /** What to ask before the unfinished game is ended, by other options or through `askFirst`. */
  question(): Dialog | undefined;
}

function translate(lang: Language, labels: Readonly<Record<string, string>>): void {
  byId('content').lang = lang;
  document.querySelector('.page-title p')?.replaceChildren(labels.description);
  for (const element of document.querySelectorAll<HTMLElement>('[data-word]')) {
    element.textContent = labels[element.dataset.word ?? ''];
  }
}

function returnToScreen(): void {
  const screen = byId('screen');
  screen.focus({ preventScroll: true });
  screen.scrollIntoView({ block: 'nearest' });
}

export function openCabinet<Own extends Fields>(game: Game<Own>): Cabinet<Own> {
  const fields = { ...game.fields, ...COMMON_FIELDS };
  const gameFields = { ...game.fields, seed: COMMON_FIELDS.seed };
  const options = readUrl(fields);
  const common: Values<typeof COMMON_FIELDS> = options;
  const form = byId('options', HTMLFormElement);
  let unfinished = readUnfinished(game.name, gameFields);
  let lastSeen = storedText(game.name);
  let isStored = true;
  let pending: (() => void) | undefined;
  common.seed ||= freshSeed();

  function saveOptions(): void {
    writeUrl(fields, options);
    store('lang', common.lang);
    store('sound', `${common.sound}`);
    translate(common.lang, { ...CABINET_WORDS[common.lang], ...game.labels[common.lang] });
  }

  function restartWith(changes: Values<Fields>): void {
    fillForm(form, Object.assign(options, changes));
    saveOptions();
    game.restart();
  }

  const gameOptions = (from: Values<Fields>): Values<Fields> =>
    Object.fromEntries(Object.keys(gameFields).map((name) => [name, from[name]]));

  /** Takes up what another tab has stored since this one last looked, and says whether there was any. */
  function catchUp(): boolean {
    if (storedText(game.name) === lastSeen) return false;
    lastSeen = storedText(game.name);
    unfinished = readUnfinished(game.name, gameFields);
    // After the move under way, which would otherwise draw the older game over it.
    queueMicrotask(game.restart);
    return true;
  }

  function keep(progress?: Omit<Unfinished, 'options'>): void {
    if (catchUp() || (!progress && !unfinished)) return;
    unfinished = progress && { ...progress, options: gameOptions(options) };
    isStored = storeUnfinished(game.name, unfinished);
    lastSeen = storedText(game.name);
  }

  function askFirst(act: () => void): void {
    if (unfinished) pending = act;
    else act();
    game.redraw();
  }

  function question(): Dialog | undefined {
    const kept = unfinished && gameOptions(unfinished.options);
    if (!kept || (!pending && Object.keys(kept).every((name) => kept[name] === options[name])))
      return undefined;
    const words = CABINET_WORDS[common.lang];
    const goOn = pending ?? game.restart;
    const answer = (act: () => void) => (): void => {
      pending = undefined;
      act();
    };
    function abandon(): void {
      keep();
      goOn();
    }
    return {
      name: 'unfinished',
      heading: words.unfinished,
      lines: [words.unfinishedText],
      choices: [
        { label: words.resume, choose: answer(() => restartWith(kept)) },
        { label: words.abandon, choose: answer(abandon) },
      ],
    };
  }

  addEventListener('storage', () => catchUp() || game.redraw());
  addEventListener('pageshow', catchUp);
  bindForm(form, COMMON_FIELDS, common, (name) => {
    saveOptions();
    if (name === 'sound') silence();
    if (name === 'lang') returnToScreen();
    if (name === 'seed') game.restart();
    else game.redraw();
  });
  form.addEventListener('submit', returnToScreen);
  onClick('shuffle', () => {
    restartWith({ seed: freshSeed() });
    returnToScreen();
  });
  addEventListener('beforeunload', (event) => unfinished && !isStored && event.preventDefault());
  saveOptions();
  return {
    options,
    records: openRecords(game.name, (trouble) => showNotice(CABINET_WORDS[common.lang][trouble])),
    saveOptions,
    keep,
    askFirst,
    question,
    play(tune): void {
      if (common.sound && tune.length > 0) playTune(tune);
    },
    resume<State>(decode: (json: string) => State | undefined): Resumed<State> | undefined {
      const state = unfinished && decode(unfinished.json);
      if (unfinished && state) return { state, turns: unfinished.turns };
      unfinished = undefined;
      return undefined;
    },
  };
}
