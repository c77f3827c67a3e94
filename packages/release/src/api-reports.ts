import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  CompilerState,
  Extractor,
  ExtractorConfig,
  ExtractorLogLevel,
} from '@microsoft/api-extractor';
import { run } from './run.ts';
import { type Entry, PACKAGES, type Package, PUBLIC_ENTRIES } from './workspace.ts';

// TypeDoc checks the comments, and writes links that api-extractor cannot read.
const SILENT = { default: { logLevel: ExtractorLogLevel.None, addToApiReportFile: false } };

function typesOf({ owner, file }: Entry): string {
  return join(owner.path, 'dist', `${file}.d.ts`);
}

function configOf(entry: Entry, scratch: string): ExtractorConfig {
  const compilerOptions = { target: 'ES2022', module: 'Preserve', strict: true, types: [] };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(entry.owner.path, 'package.json'),
    configObject: {
      projectFolder: entry.owner.path,
      mainEntryPointFilePath: typesOf(entry),
      compiler: { overrideTsconfig: { compilerOptions, files: [typesOf(entry)] } },
      apiReport: {
        enabled: true,
        reportFileName: entry.file,
        reportFolder: scratch,
        reportTempFolder: scratch,
      },
      newlineKind: 'lf',
      messages: { extractorMessageReporting: SILENT, tsdocMessageReporting: SILENT },
    },
  });
}

function exportReports(scratch: string): [string, string][] {
  const compilerState = CompilerState.create(configOf(PUBLIC_ENTRIES[0], scratch), {
    additionalEntryPoints: PUBLIC_ENTRIES.map(typesOf),
  });
  return PUBLIC_ENTRIES.map((entry) => {
    Extractor.invoke(configOf(entry, scratch), {
      compilerState,
      localBuild: true,
      messageCallback: (message) => {
        message.handled = true;
      },
    });
    const name = `${entry.file}.api.md`;
    return [join(entry.owner.path, 'api', name), readFileSync(join(scratch, name), 'utf8')];
  });
}

/** The usage line and the flags of a command and of its subcommands, without their descriptions. */
function usageOf(command: readonly string[]): string[] {
  const help = run([...command, '--help'], undefined, { NO_COLOR: '1' });
  const subcommands = help
    .split('\nCommands:\n')[1]
    ?.split('\n\n')[0]
    .match(/(?<=^ {2})\w+/gm);
  return [
    [help.match(/^Usage: .*/m), ...(help.match(/^ {2}-\S+( \S+)*/gm) ?? []).sort()].join('\n'),
    ...(subcommands ?? [])
      .filter((name) => name !== 'help')
      .flatMap((name) => usageOf([...command, name])),
  ];
}

function commandReport({ path, manifest }: Package): [string, string] {
  const usages = Object.values(manifest.bin ?? {}).flatMap((launcher) =>
    usageOf([process.execPath, join(path, launcher)]),
  );
  return [
    join(path, 'api', 'commands.api.md'),
    `## Commands of "${manifest.name}"\n\n\`\`\`text\n${usages.join('\n\n')}\n\`\`\`\n`,
  ];
}

/** What each report should say of the built packages, by its path. */
export function apiReports(): Map<string, string> {
  const scratch = mkdtempSync(join(tmpdir(), 'bw-api-'));
  try {
    const commands = PACKAGES.filter(({ manifest }) => manifest.bin).map(commandReport);
    return new Map([...exportReports(scratch), ...commands]);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
