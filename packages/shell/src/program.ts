import type { Command, CommanderError } from 'commander';
import { ExitCode, errorCode, explainError, fileError, type UserError } from './errors.ts';
import { safeLines } from './text.ts';

/** Makes commander throw instead of exiting, which could cut its own output short. */
function takeOverExits(command: Command): void {
  command.exitOverride();
  command.configureOutput({ outputError: (message, write) => write(safeLines(message)) });
  command.commands.forEach(takeOverExits);
}

function report(name: string, error: unknown): number {
  // Commander has already printed its help, version or complaint.
  if (errorCode(error)?.startsWith('commander.')) {
    return (error as CommanderError).exitCode === 0 ? 0 : ExitCode.Usage;
  }
  process.stderr.write(`${name}: ${safeLines(explainError(error))}\n`);
  // Not by `instanceof`: each bundle has its own copy of the class.
  const isUsage = (error as Partial<UserError> | undefined)?.exitCode === ExitCode.Usage;
  return isUsage ? ExitCode.Usage : ExitCode.Failure;
}

/**
 * Runs a command to its end, and sets the exit code: 0, 1 for a failure, 2 for a wrong command
 * line. Whatever is thrown, even later from a callback, is printed as `name: cause`. When the
 * reader of the output goes away, the process exits quietly: clean up in `process.on('exit')`.
 */
export async function runProgram(
  program: Command,
  argv: readonly string[] = process.argv,
): Promise<void> {
  const abort = (error: unknown): never => process.exit(report(program.name(), error));
  process.on('uncaughtException', abort);
  process.stdout.on('error', (error) => {
    if (errorCode(error) === 'EPIPE') process.exit();
    abort(fileError('write', 'the output', error));
  });
  // With the error stream gone, there is nowhere left to complain.
  process.stderr.on('error', () => {});
  takeOverExits(program);
  try {
    await program.parseAsync(argv);
  } catch (error) {
    process.exitCode = report(program.name(), error);
  }
}
