import { type Instruction, instructionAt, nameOf, type Session } from '@bw/debugger';
import { Memory } from '@bw/r42-vm';
import { UserError } from '@private/shell';
import { digits } from './memory.ts';

const LINES_AROUND = 5;
const INSTRUCTIONS_SHOWN = 10;
const WORDS_WIDTH = 'FFFF FFFF FFFF FFFF'.length;

function marker(isNext: boolean): string {
  return isNext ? '=>' : '  ';
}

export function instructionRow(session: Session, { address, words, text }: Instruction): string {
  const cells = Array.from(words, digits).join(' ').padEnd(WORDS_WIDTH);
  return `${marker(address === session.cpu.pc)} 0x${digits(address)}  ${cells}  ${text}`;
}

export function showCode(session: Session, start: number): string[] {
  const rows: string[] = [];
  for (let shown = 0, address = start; shown < INSTRUCTIONS_SHOWN; shown++) {
    const instruction = instructionAt(session, address);
    const name = nameOf(session, address);
    if (name !== undefined && (shown === 0 || !name.includes('+'))) rows.push(`${name}:`);
    rows.push(instructionRow(session, instruction));
    address = (address + instruction.words.length) % Memory.Words;
  }
  return rows;
}

export function showSource(session: Session, address: number): string[] {
  const { source } = instructionAt(session, address);
  if (!source)
    throw new UserError(`no source is known for 0x${digits(address)}: try "disassemble"`);
  const files = session.loaded.flatMap(({ object }) => object.sources);
  const lines =
    files
      .find(({ file }) => file === source.file)
      ?.text.trimEnd()
      .split('\n') ?? [];
  const next = instructionAt(session).source;
  const first = Math.max(1, source.line - LINES_AROUND);
  const rows = lines.slice(first - 1, source.line + LINES_AROUND).map((text, i) => {
    const isNext = next?.file === source.file && next.line === first + i;
    // The margin is eight wide, so that tabs line up as they do in the file.
    return `${marker(isNext)}${String(first + i).padStart(4)}  ${text}`;
  });
  return [source.file, ...rows];
}
