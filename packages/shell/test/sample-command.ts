import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import {
  integerOption,
  print,
  readFileBounded,
  runProgram,
  UsageError,
  UserError,
  writeFileAtomic,
} from '../src/index.ts';

const program = new Command('sample');
const fail = (error) => () => Promise.reject(error);

program
  .command('print')
  .argument('<count>', '', integerOption(0, 1e7))
  .action((count) => print('x'.repeat(count)));
program
  .command('write <path> <count>')
  .action((path, count) => writeFileAtomic(path, 'x'.repeat(count)));
program.command('echo').action(() => print(readFileBounded('/dev/stdin', 10)));
program.command('open <path>').action((path) => void readFileSync(path));
program.command('fail').action(fail(new UserError('no such bot: \x1b[2J')));
program.command('misuse').action(fail(new UsageError('two bots are needed')));
program.command('late').action(() => void setTimeout(fail(new Error('too late'))));

void runProgram(program);
