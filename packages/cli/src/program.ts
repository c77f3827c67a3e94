import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };

export function createProgram(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .version(manifest.version)
    .showHelpAfterError('(add --help to see how it is used)');
}
