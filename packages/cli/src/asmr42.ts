import { runProgram } from '@private/shell';
import { addAssemble } from './commands/assemble.ts';
import { createProgram } from './program.ts';

const program = createProgram('AsmR42', 'Assemble a program for the R42 processor.');

addAssemble(program);

await runProgram(program);
