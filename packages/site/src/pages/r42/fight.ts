import { isBotName } from '@bw/bots';
import type { R42Object } from '@bw/r42-asm';
import { byId } from '../../shared/dom.ts';
import { BOT_NAMES, lastOpponent } from '../../shared/programs/ladder.ts';
import { freeName } from '../../shared/programs/names.ts';
import { packProgram } from '../../shared/programs/packed.ts';
import { lastSetting, rememberSource } from '../../shared/programs/visit.ts';
import type { Program } from './library.ts';

const menu = byId('opponent', HTMLSelectElement);

export function listOpponents(): void {
  menu.replaceChildren(...BOT_NAMES.map((name) => new Option(name)));
  menu.value = lastOpponent();
}

/** Goes to the match page, by a link that holds the program. */
export function fight({ name: title, source }: Program, object: R42Object): void {
  const name = freeName(title, isBotName);
  const packed = packProgram(object);
  rememberSource(packed, source);
  const options = new URLSearchParams([['bots', `${name}.${menu.value}`], ...lastSetting()]);
  location.assign(`../match/?${options}#${new URLSearchParams({ [name]: packed })}`);
}
