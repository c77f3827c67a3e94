import { existsSync } from 'node:fs';
import { readProgram } from '@bw/launch/internal';
import { disassemble, encodeObject, formatListing, link, type R42Object } from '@bw/r42-asm';
import { Memory } from '@bw/r42-vm';
import {
  isStandardOutput,
  print,
  repeatedOption,
  UsageError,
  writeFileAtomic,
} from '@private/shell';
import { type Command, InvalidArgumentError } from 'commander';
import { checkOutput, type ForceFlag, forceOption } from '../files/output.ts';
import { warn } from '../terminal/warn.ts';

interface AssembleFlags extends ForceFlag {
  readonly output?: string;
  readonly include?: readonly string[];
  readonly define?: Readonly<Record<string, number>>;
  readonly listing?: boolean;
  readonly disassemble?: boolean;
  readonly address?: number;
  readonly strict?: boolean;
}

const EXAMPLES = `
Examples:
  AsmR42 miner                    miner.s to miner.o
  AsmR42 miner.s -I lib --listing
  AsmR42 miner.s -D FAST=1
  AsmR42 miner.o --disassemble`;

const LAST_ADDRESS = Memory.Words - 1;
const STANDARD_INPUT = '/dev/stdin';

/** Gives `NaN` for what is not like 256, 0x100 or 100h. */
function parseNumber(text: string): number {
  const digits = text.replace(/^([\da-f]+)h$/i, '0x$1');
  return /^(-?\d+|0x[\da-f]+)$/i.test(digits) ? Number(digits) : Number.NaN;
}

function parseAddress(text: string): number {
  const address = parseNumber(text);
  if (address >= 0 && address <= LAST_ADDRESS) return address;
  throw new InvalidArgumentError('It must be from 0 to FFFFh, such as 256, 0x100 or 100h.');
}

function parseDefine(text: string, earlier: AssembleFlags['define']): AssembleFlags['define'] {
  const [, name, digits = '1'] = /^([\p{L}_][\p{L}\d_]*)(?:=(.*))?$/u.exec(text) ?? [];
  const value = parseNumber(digits);
  if (name && Number.isSafeInteger(value)) return { ...earlier, [name]: value };
  throw new InvalidArgumentError('It must be a name and a whole number, such as FAST=1.');
}

function formatViews(object: R42Object, flags: AssembleFlags): string {
  const { address = 0 } = flags;
  if (address + object.words.length > Memory.Words)
    throw new UsageError(`${object.words.length} words do not fit at --address ${address}`);
  const listing = flags.listing ? formatListing(object, address) : '';
  return listing + (flags.disassemble ? disassemble(link(object, address)) : '');
}

function showObject(file: string, flags: AssembleFlags): void {
  if (flags.output !== undefined || !(flags.listing || flags.disassemble))
    throw new UsageError(`${file} is already assembled: it takes only --listing or --disassemble`);
  print(formatViews(readProgram(file, { onDiagnostics: warn }), flags));
}

/** `name` means `name.s`, unless only a file with that very name and another ending is there. */
function sourceOf(name: string): string {
  if (/\.s$/i.test(name) || name === STANDARD_INPUT) return name;
  return /\.\w+$/.test(name) && !existsSync(`${name}.s`) && existsSync(name) ? name : `${name}.s`;
}

function assembleCommand(name: string, flags: AssembleFlags): void {
  if (/\.o$/i.test(name)) {
    showObject(name, flags);
    return;
  }
  if (name === STANDARD_INPUT && flags.output === undefined)
    throw new UsageError('the standard input has no name to give the object: add --output');
  const source = sourceOf(name);
  const output = flags.output ?? `${source.replace(/\.\w+$/, '')}.o`;
  if (isStandardOutput(output) && (flags.listing || flags.disassemble))
    throw new UsageError('the object and its text cannot both go to the standard output');
  const { include: folders, define: defines, strict } = flags;
  const object = readProgram(source, { folders, defines, strict, onDiagnostics: warn });
  const inputs = object.sources.map(({ file }) => file);
  checkOutput(output, { kind: 'an R42 object', inputs, force: flags.force });
  const views = formatViews(object, flags);
  writeFileAtomic(output, encodeObject(object));
  print(views);
}

export function addAssemble(program: Command): void {
  program
    .argument('<name>', 'name or name.s to assemble, or name.o to look into')
    .option('-o, --output <file>', 'the object to write (default: name.o)')
    .option(
      '-I, --include <folder>',
      'also look there for .include files; may be repeated',
      repeatedOption,
    )
    .option(
      '-D, --define <name=n>',
      'set a constant, to 1 if no n is given; may be repeated',
      parseDefine,
    )
    .option('-l, --listing', 'print each line with its address and words, and the symbols')
    .option('-d, --disassemble', 'print the words as plain instructions')
    .option('--address <address>', 'where those two load the program (default: 0)', parseAddress)
    .option('--strict', 'fail on a warning, and write no object')
    .addOption(forceOption())
    .addHelpText('after', EXAMPLES)
    .action(assembleCommand);
}
