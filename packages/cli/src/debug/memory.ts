import { nameOf, readWords, type Session } from '@bw/debugger';
import { IORAM_SYMBOLS, Io, Memory, readMemory, readPageTable } from '@bw/r42-vm';

const WORDS_PER_ROW = 8;

export function digits(word: number): string {
  return word.toString(16).toUpperCase().padStart(4, '0');
}

/** `0x0040 (count)`. */
export function describeAddress(session: Session, address: number): string {
  const name = nameOf(session, address);
  return `0x${digits(address)}${name === undefined ? '' : ` (${name})`}`;
}

function constantName(prefix: string, value: number): string | undefined {
  return Object.keys(IORAM_SYMBOLS).find(
    (name) => name.startsWith(prefix) && IORAM_SYMBOLS[name] === value,
  );
}

function meaningOf(word: number, address: number | undefined): string | undefined {
  if (address === Io.TOUCH) return constantName('MAT_', word);
  if (address === Io.TOOL) return constantName('OBJ_', word);
  if (address !== Io.TOOLS) return word < 0x8000 ? undefined : `0x${digits(word)}`;
  const carried = [...word.toString(2)]
    .reverse()
    .flatMap((bit, id) => (bit === '1' ? constantName('OBJ_', id) : []));
  return carried.join(', ') || undefined;
}

/** Signed, with what the number means where that is known: `7 (MAT_METAL)`. */
export function describeWord(word: number, address?: number): string {
  const meaning = meaningOf(word, address);
  return `${(word << 16) >> 16}${meaning === undefined ? '' : ` (${meaning})`}`;
}

export function showWords(session: Session, address: number, count: number): string[] {
  const words = readWords(session, address, count);
  if (count === 1)
    return [`${describeAddress(session, address)} = ${describeWord(words[0], address)}`];
  return Array.from({ length: Math.ceil(count / WORDS_PER_ROW) }, (_, row) => {
    const first = row * WORDS_PER_ROW;
    const start = (address + first) % Memory.Words;
    const cells = Array.from(words.subarray(first, first + WORDS_PER_ROW), digits);
    return `0x${digits(start)}  ${cells.join(' ')}  ${nameOf(session, start) ?? ''}`;
  });
}

export function showIo({ cpu }: Session): string[] {
  const named = Object.entries(Io).filter(([name]) => name !== 'ACTOUTIL');
  const [controls, sensors] = [Memory.ControlPage, Memory.SensorPage].map((page) =>
    named
      .filter(([, address]) => address >> 8 === page)
      .map(
        ([name, address]) =>
          `${name.padEnd(11)}${describeWord(readMemory(cpu, address, 1)[0], address)}`,
      ),
  );
  const remaps = [...readPageTable(cpu)].flatMap((stick, page) =>
    stick === page ? [] : `page ${page} shows stick ${stick}`,
  );
  return [
    ...sensors.map((sensor, row) => (controls[row] ?? '').padEnd(32) + sensor),
    [`sticks     ${cpu.sticks}`, ...remaps].join('; '),
  ];
}
