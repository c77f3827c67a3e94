// What the editor can show: the examples, the visitor's programs, and that of a link.
import { isBotName } from '@bw/bots';
import { choiceField, keysOf, textField } from '../../shared/fields.ts';
import { freeName } from '../../shared/programs/names.ts';
import { savedNames, savedSource, saveSource } from '../../shared/programs/saved.ts';
import { sourceOf } from '../../shared/programs/visit.ts';
import { readStored, store } from '../../shared/storage.ts';
import { readUrl } from '../../shared/url-state.ts';
import { EXAMPLES } from './examples.ts';

export const LONGEST_LINKED_SOURCE = 20_000;
/** It has no default, so that the address of any example names it. */
export const EXAMPLE_FIELD = choiceField<string>(keysOf(EXAMPLES), '');
export const SOURCE_FIELD = textField('', LONGEST_LINKED_SOURCE);

const LAST_EDITED = 'last-program';

export interface Program {
  /** Only the visitor's own ever change. To edit another is to make a copy of it. */
  readonly kind: 'example' | 'link' | 'own';
  readonly name: string;
  readonly source: string;
}

/** Those that the browser would not store, which last as long as the page. */
const unsaved = new Map<string, string>();
/** After a reload, the address may only hold a copy of the visitor's own program. */
const isReloadOfOwn = savedNames().some((name) => history.state?.program === `own:${name}`);
const { source: linked, fought } = readUrl(
  { source: SOURCE_FIELD, fought: textField('', Number.POSITIVE_INFINITY) },
  'hash',
);
const linkedSource = isReloadOfOwn ? '' : (sourceOf(fought) ?? linked);

const ownSource = (name: string): string | undefined => unsaved.get(name) ?? savedSource(name);

export const idOf = ({ kind, name }: Omit<Program, 'source'>): string =>
  kind === 'example' ? name : `${kind}:${name}`;

export function listPrograms(): Program[] {
  const own = [...new Set([...savedNames(), ...unsaved.keys()])].map(
    (name): Program => ({ kind: 'own', name, source: ownSource(name) ?? '' }),
  );
  const examples = Object.entries(EXAMPLES).map(
    ([name, source]): Program => ({ kind: 'example', name, source }),
  );
  const isNew = ![...own, ...examples].some(({ source }) => fought && source === linkedSource);
  const link: Program[] =
    linkedSource && isNew ? [{ kind: 'link', name: 'shared', source: linkedSource }] : [];
  return [...own, ...link, ...examples];
}

export function findProgram(id: unknown): Program | undefined {
  return listPrograms().find((program) => idOf(program) === id);
}

/**
 * What the page opens on. The address may be a few keys behind the editor, so after a reload the
 * program that the page's history names comes first.
 */
export function firstProgram(example: string): Program {
  const [name, source] = Object.entries(EXAMPLES)[0];
  return (
    findProgram(history.state?.program) ??
    listPrograms().find((program) => linkedSource && program.source === linkedSource) ??
    findProgram(example || readStored(LAST_EDITED)) ?? { kind: 'example', name, source }
  );
}

/** Saves a new program of the visitor's, under a name that is free. */
export function addProgram(wish: string, source: string): Program {
  const name = freeName(wish, (it) => isBotName(it) || ownSource(it) !== undefined);
  return saveProgram({ kind: 'own', name, source });
}

function saveProgram(program: Program): Program {
  const { name, source } = program;
  if (saveSource(name, source)) unsaved.delete(name);
  else unsaved.set(name, source);
  store(LAST_EDITED, idOf(program));
  return program;
}

/** It makes a copy, too, of a program that another tab has changed meanwhile. */
export function editProgram(program: Program, source: string): Program {
  const { kind, name } = program;
  if (kind !== 'own') return addProgram(kind === 'link' ? 'my-program' : `my-${name}`, source);
  const isAsLeft = (ownSource(name) ?? program.source) === program.source;
  return isAsLeft ? saveProgram({ ...program, source }) : addProgram(name, source);
}

export function isStored({ kind, name }: Program): boolean {
  return kind === 'own' && !unsaved.has(name);
}

export function deleteProgram({ name }: Program): void {
  unsaved.delete(name);
  saveSource(name, undefined);
}
