import {
  ByteReader,
  ByteWriter,
  type DecodeFailure,
  demand,
  type FileFormat,
  refusing,
  unwrapFile,
  wrapFile,
} from '@private/bytes';
import { type Cpu, cpuFromStore, storeOf } from './cpu.ts';
import { Memory } from './layout.ts';
import { BLANK_PAGE, type Page, packPage, packWords, unpackPage } from './pages.ts';
import { isPageTable, type ProcessorStore } from './store.ts';

const { MaxSticks, PageWords } = Memory;

const CPU_FILE: FileFormat = {
  name: 'an R42 processor',
  magic: 'R42C',
  version: 1,
  maxBodyBytes: 256 * 1024,
};

/** A processor that was read, or why it could not be. */
export type DecodedCpu =
  { readonly ok: true; readonly cpu: Cpu } | (DecodeFailure & { readonly cpu?: undefined });

function writePage(writer: ByteWriter, page: Page): void {
  const words = new Uint16Array(PageWords);
  unpackPage(page, words, 0);
  const used = words.findLastIndex((word) => word !== 0) + 1;
  writer.u16(used).words(words.subarray(0, used));
}

/**
 * A processor as versioned, checksummed bytes that every later release reads.
 *
 * They hold its RAM, both I/O banks, its page table and any `nop` under way.
 *
 * @group Save and load
 * @throws TypeError when `cpu` is not a processor.
 * @example
 * ```ts
 * import { createCpu, encodeCpu } from '@bw/r42-vm';
 *
 * console.log(encodeCpu(createCpu()).length); // 26
 * ```
 */
export function encodeCpu(cpu: Cpu): Uint8Array {
  const { ram, controls, sensors, remaps, wait } = storeOf(cpu);
  const writer = new ByteWriter().u16(ram.length).u16(wait).u16(remaps.length).words(remaps);
  for (const page of [[controls], [sensors], ...ram]) writePage(writer, page);
  return wrapFile(CPU_FILE, writer.finish());
}

function readPage(reader: ByteReader): Uint16Array {
  const used = reader.u16();
  demand(used <= PageWords, `a page claims ${used} words, and may have ${PageWords}`);
  const words = new Uint16Array(PageWords);
  words.set(reader.words(used));
  return words;
}

function readStore(reader: ByteReader): ProcessorStore {
  const sticks = reader.u16();
  demand(sticks >= 1 && sticks <= MaxSticks, `it has ${sticks} sticks, not 1 to ${MaxSticks}`);
  const wait = reader.u16();
  const remaps = Array.from(reader.words(reader.u16()));
  demand(isPageTable(remaps), 'remapped pages must be in order, and each show another stick');
  const controls = packWords(readPage(reader), 0, PageWords, '');
  const sensors = packWords(readPage(reader), 0, PageWords, '');
  const ram = Array.from({ length: sticks }, () => packPage(readPage(reader), 0, BLANK_PAGE));
  reader.end();
  return { ram, controls, sensors, remaps, wait };
}

/**
 * Reads what {@link encodeCpu} wrote.
 *
 * Cut, altered or oversized bytes give `ok: false`, with a `reason` and a `message`.
 *
 * @group Save and load
 * @throws TypeError when `bytes` is not a `Uint8Array`.
 * @example
 * ```ts
 * import { createCpu, decodeCpu, encodeCpu } from '@bw/r42-vm';
 *
 * const result = decodeCpu(encodeCpu(createCpu({ sticks: 4 })));
 * console.log(result.ok ? result.cpu.sticks : result.message); // 4
 * ```
 */
export function decodeCpu(bytes: Uint8Array): DecodedCpu {
  return refusing(() => {
    const store = readStore(new ByteReader(unwrapFile(CPU_FILE, bytes).body));
    return { ok: true, cpu: cpuFromStore(store) };
  });
}
