import { type LineSpan, lineAt, type R42Object } from '@bw/r42-asm';
import { decodeInstruction, OPERAND_ROLES } from '@bw/r42-vm';
import type { LoadedProgram, Target } from './session.ts';

/** The share of a program's fixed words that may differ in memory, as when a bot patches it. */
const TOLERANCE = 0.2;

/** The words by which a program is recognised: its instructions, less what it overwrites itself. */
export interface Fingerprint {
  readonly object: R42Object;
  readonly offsets: readonly number[];
  readonly relocated: ReadonlySet<number>;
}

export interface Range {
  readonly start: number;
  readonly end: number;
}

type Read = (address: number) => number;

export function fingerprintOf(object: R42Object): Fingerprint {
  const relocated = new Set(object.relocations);
  const offsets: number[] = [];
  const overwritten = new Set<number>();
  for (const { offset, count, kind } of object.lines) {
    const form = kind === 'instruction' ? decodeInstruction(object.words[offset]) : undefined;
    if (!form) continue;
    for (let i = 0; i < count; i++) offsets.push(offset + i);
    const last = offset + count - 1;
    const writes = form.mnemonic !== 'jnz' && OPERAND_ROLES[form.mnemonic].at(-1) === 'destination';
    if (writes && form.modes.at(-1) === 'direct' && relocated.has(last))
      overwritten.add(object.words[last]);
  }
  // Zeros are left out too, or a program of resets would be found in any blank memory.
  const telling = (offset: number): boolean =>
    !overwritten.has(offset) && (object.words[offset] !== 0 || relocated.has(offset));
  return { object, offsets: offsets.filter(telling), relocated };
}

/** How well a program fits the memory at an address: the higher the better, and 0 for not at all. */
function fit({ object, offsets, relocated }: Fingerprint, address: number, read: Read): number {
  let misses = 0;
  for (const offset of offsets) {
    const expected = (object.words[offset] + (relocated.has(offset) ? address : 0)) & 0xffff;
    if (read(address + offset) !== expected && ++misses > offsets.length * TOLERANCE) return 0;
  }
  // At equal likeness, a whole program beats a short one that is the same as a part of it.
  return Math.max(0, offsets.length - misses / TOLERANCE) + (offsets.length > 0 ? 1 : 0);
}

function rangeOf({ object, address }: LoadedProgram): Range {
  return { start: address, end: address + object.words.length };
}

function overlap(a: Range, b: Range): boolean {
  return a.start < b.end && b.start < a.end;
}

/** The programs in a RAM of `size` words, after the range `written` has been overwritten. */
export function findPrograms(
  before: readonly LoadedProgram[],
  fingerprints: readonly Fingerprint[],
  written: Range,
  size: number,
  read: Read,
): readonly LoadedProgram[] {
  const candidates: { program: LoadedProgram; score: number }[] = [];
  for (const fingerprint of fingerprints) {
    const { object, offsets } = fingerprint;
    if (offsets.length === 0) continue;
    const last = Math.min(written.end, size - offsets[offsets.length - 1]);
    for (
      let address = Math.max(0, written.start - object.words.length + 1);
      address < last;
      address++
    ) {
      const isKnown = before.some(
        (program) => program.object === object && program.address === address,
      );
      const mayStartHere = isKnown || read(address + offsets[0]) === object.words[offsets[0]];
      const score = mayStartHere ? fit(fingerprint, address, read) : 0;
      if (score > 0) candidates.push({ program: { object, address }, score });
    }
  }
  const found: LoadedProgram[] = [];
  const untouched = before.filter((program) => !overlap(rangeOf(program), written));
  for (const program of [
    ...candidates.sort((a, b) => b.score - a.score).map((each) => each.program),
    ...untouched,
  ]) {
    if (!found.some((other) => overlap(rangeOf(other), rangeOf(program)))) found.push(program);
  }
  return found.sort((a, b) => a.address - b.address);
}

export function programAt(
  loaded: readonly LoadedProgram[],
  address: number,
): LoadedProgram | undefined {
  return loaded.find(
    (program) =>
      address >= program.address && address < program.address + program.object.words.length,
  );
}

/** The statement that a word belongs to, with its offset turned into an address. */
export function spanAt(loaded: readonly LoadedProgram[], address: number): LineSpan | undefined {
  const program = programAt(loaded, address);
  const span = program && lineAt(program.object, address - program.address);
  return program && span && { ...span, offset: program.address + span.offset };
}

/** The statement whose first word is at an address. */
export function statementAt(
  loaded: readonly LoadedProgram[],
  address: number,
): LineSpan | undefined {
  const span = spanAt(loaded, address);
  return span?.offset === address ? span : undefined;
}

/** Whether the word at an offset comes first on its line, and not further inside a macro. */
export function startsLine(object: R42Object, offset: number): boolean {
  const own = lineAt(object, offset);
  const before = offset > 0 ? lineAt(object, offset - 1) : undefined;
  return before?.kind !== 'instruction' || before.line !== own?.line || before.file !== own.file;
}

/** Where targets are while these programs are loaded. */
export function addressesOf(
  targets: readonly Target[],
  loaded: readonly LoadedProgram[],
): number[] {
  return targets.flatMap(({ object, offset }) =>
    object
      ? loaded
          .filter((program) => program.object === object)
          .map(({ address }) => (address + offset) & 0xffff)
      : offset,
  );
}
