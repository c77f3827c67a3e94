import './arcade.css';
import type { Note } from '@retro/boa';
import { byId, onClick, showNotice } from '../dom.ts';
import { choiceField, type Fields, flagField, textField, type Values } from '../fields.ts';
import { bindForm, fillForm, freshSeed } from '../form.ts';
import { readUrl, writeUrl } from '../url-state.ts';
import { openRecords, type Records } from './records.ts';
import { playTune, silence } from './sound.ts';
import { CABINET_WORDS, type Language } from './words.ts';

const COMMON_FIELDS = {
  seed: textField(''),
  lang: choiceField(['en', 'fr'], navigator.language.startsWith('fr') ? 'fr' : 'en'),
  sound: flagField(true),
};

interface Game<Own extends Fields> {
  readonly name: string;
  readonly fields: Own;
  /** The texts of the elements that have a `data-word`. */
  readonly labels: Readonly<Record<Language, Readonly<Record<string, string>>>>;
  restart(): void;
  redraw(): void;
}

/** What the two games share round their screens: options, language, sound and records. */
export interface Cabinet<Own extends Fields> {
  readonly options: Values<Own & typeof COMMON_FIELDS>;
  readonly records: Records;
  /** Call it after changing `options`. */
  saveOptions(): void;
  play(tune: readonly Note[]): void;
}

function translate(lang: Language, labels: Readonly<Record<string, string>>): void {
  byId('content', HTMLElement).lang = lang;
  document.querySelector('.page-title p')?.replaceChildren(labels.description);
  for (const element of document.querySelectorAll<HTMLElement>('[data-word]')) {
    element.textContent = labels[element.dataset.word ?? ''];
  }
}

export function openCabinet<Own extends Fields>(game: Game<Own>): Cabinet<Own> {
  const fields = { ...game.fields, ...COMMON_FIELDS };
  const options = readUrl(fields);
  const common: Values<typeof COMMON_FIELDS> = options;
  const form = byId('options', HTMLFormElement);
  common.seed ||= freshSeed();

  function saveOptions(): void {
    writeUrl(fields, options);
    translate(common.lang, { ...CABINET_WORDS[common.lang], ...game.labels[common.lang] });
  }

  bindForm(form, COMMON_FIELDS, common, (name) => {
    saveOptions();
    if (name === 'sound') silence();
    if (name === 'seed') game.restart();
    else game.redraw();
  });
  form.addEventListener('submit', () => byId('screen', HTMLElement).focus());
  onClick('shuffle', () => {
    common.seed = freshSeed();
    fillForm(form, common);
    saveOptions();
    game.restart();
    byId('screen', HTMLElement).focus();
  });
  saveOptions();
  return {
    options,
    records: openRecords(game.name, (trouble) => showNotice(CABINET_WORDS[common.lang][trouble])),
    saveOptions,
    play(tune): void {
      if (common.sound && tune.length > 0) playTune(tune);
    },
  };
}
