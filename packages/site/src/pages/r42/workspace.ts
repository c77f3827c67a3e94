// The controls round the editor: which program it holds, and the ways in and out of the page.
import { decodeText } from '@private/bytes/text';
import { grouped } from '@private/checks';
import { copyAddress } from '../../shared/clipboard.ts';
import { byId, download, make, onClick, showError, showNotice } from '../../shared/dom.ts';
import { onFiles } from '../../shared/drop.ts';
import { cannotOpen, LARGEST_PROGRAM_MB, readBytes } from '../../shared/files.ts';
import { writeUrl } from '../../shared/url-state.ts';
import {
  addProgram,
  deleteProgram,
  editProgram,
  findProgram,
  idOf,
  isStored,
  LONGEST_LINKED_SOURCE,
  listPrograms,
  type Program,
  SOURCE_FIELD,
} from './library.ts';

const GROUPS = { own: 'Your programs', link: 'From the link', example: 'Examples' };

export interface Workspace {
  program(): Program;
  /** Keeps the text of the editor, at once. */
  save(source: string): void;
}

function showMenu(current: Program): void {
  const programs = listPrograms();
  const groups = Object.entries(GROUPS).map(([kind, label]) => {
    const members = programs.filter((program) => program.kind === kind);
    return make('optgroup', { label }, ...members.map((it) => new Option(it.name, idOf(it))));
  });
  const menu = byId('program', HTMLSelectElement);
  menu.replaceChildren(...groups.filter((group) => group.hasChildNodes()));
  menu.value = idOf(current);
  byId('delete').hidden = current.kind !== 'own';
}

function describeKeeping(program: Program): string {
  if (program.kind !== 'own') return 'Edit it, and your copy is kept in this browser.';
  return isStored(program)
    ? 'Kept in this browser.'
    : 'This browser will not store it: download it before you leave.';
}

const fitsInLink = ({ source }: Program): boolean => source.length <= LONGEST_LINKED_SOURCE;

async function readSource(file: File): Promise<string> {
  const text = decodeText(await readBytes(file, LARGEST_PROGRAM_MB));
  if (text.includes('\0')) throw cannotOpen(file, 'it is not a text');
  return text.replace(/\r\n?/g, '\n');
}

export function createWorkspace(first: Program, onOpen: (program: Program) => void): Workspace {
  let program = first;

  function link(): void {
    const source = program.kind !== 'example' && fitsInLink(program) ? program.source : '';
    if (history.state?.program !== idOf(program))
      history.replaceState({ program: idOf(program) }, '');
    writeUrl({ source: SOURCE_FIELD }, { source }, 'hash');
  }

  function show(next: Program): void {
    if (next === first || idOf(next) !== idOf(program)) showMenu(next);
    program = next;
    const keeping = byId('keeping');
    keeping.textContent = describeKeeping(program);
    keeping.classList.toggle('at-risk', program.kind === 'own' && !isStored(program));
    link();
  }

  function open(next: Program): void {
    showNotice();
    show(next);
    onOpen(next);
  }

  const menu = byId('program', HTMLSelectElement);
  menu.addEventListener('input', () => open(findProgram(menu.value) ?? program));
  onClick('delete', () => {
    if (!confirm(`Delete ${program.name} for good?`)) return;
    deleteProgram(program);
    open(listPrograms()[0]);
  });
  onClick('download', () =>
    download(`${program.name}.s`, new Blob([program.source], { type: 'text/plain' })),
  );
  onClick('share', () => {
    const example = new URL(`?example=${program.name}`, location.href).href;
    if (fitsInLink(program))
      void copyAddress('share', program.kind === 'example' ? example : undefined);
    else
      showNotice(
        `A link holds ${grouped(LONGEST_LINKED_SOURCE)} characters, and this program has ${grouped(program.source.length)}. Download it and send the file, which “Open…” reads.`,
      );
  });
  onFiles(async (files) => {
    for (const file of files) {
      await readSource(file).then((source) => open(addProgram(file.name, source)), showError);
    }
  });
  // Another link to this page changes only the hash, and so does the link that skips the menu.
  addEventListener('hashchange', () => {
    if (location.hash.startsWith('#source=')) location.reload();
    else link();
  });
  addEventListener('beforeunload', (event) => {
    if (program.kind === 'own' && !isStored(program)) event.preventDefault();
  });
  show(first);
  return { program: () => program, save: (source) => show(editProgram(program, source)) };
}
