import { Memory } from '@bw/r42-vm';
import {
  BLANK_PAGE,
  isPageTable,
  type Page,
  type ProcessorStore,
  packPage,
  packWords,
  unpackPage,
  usedWords,
} from '@bw/r42-vm/internal';
import { type ByteReader, type ByteWriter, demand } from '@private/bytes';
import { MIN_STICKS } from '../rules.ts';
import { readList, readNumber, writeList, writeNumbers } from './fields.ts';

const LAST_WORD = Memory.Words - 1;

/** `scratch` is one page long, and is there only to spare an allocation for each page. */
export function writeProcessor(
  writer: ByteWriter,
  store: ProcessorStore,
  scratch: Uint16Array,
): void {
  const writePage = (page: Page): void => {
    const used = usedWords(page);
    unpackPage(page, scratch.fill(0, 0, used), 0);
    writer.u32(used).words(scratch.subarray(0, used));
  };
  writer.u32(store.wait);
  writeNumbers(writer, store.remaps);
  writePage([store.controls]);
  writeList(writer, store.ram, writePage);
}

function readPage(reader: ByteReader): Uint16Array {
  const words = new Uint16Array(Memory.PageWords);
  words.set(reader.words(readNumber(reader, 'the length of a page', 0, Memory.PageWords)));
  return words;
}

export function readProcessor(reader: ByteReader): ProcessorStore {
  const wait = readNumber(reader, 'wait', 0, LAST_WORD);
  const pages = Memory.Words / Memory.PageWords;
  const remaps = readList(reader, 'remapped pages', 0, pages, () =>
    readNumber(reader, 'a remap', 0, LAST_WORD),
  );
  demand(isPageTable(remaps), 'remapped pages must be in order, and each show another stick');
  const controls = packWords(readPage(reader), 0, Memory.PageWords, '');
  const ram = readList(reader, 'sticks', MIN_STICKS, Memory.MaxSticks, () =>
    packPage(readPage(reader), 0, BLANK_PAGE),
  );
  return { ram, controls, sensors: '', remaps, wait };
}
