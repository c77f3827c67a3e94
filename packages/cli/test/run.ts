import { spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { repositoryPath, scratchFolder } from '@private/testing';
import { onTestFinished, TestRunner } from 'vitest';

export const BW = repositoryPath('packages/cli/bin/bw.js');
export const ASMR42 = repositoryPath('packages/cli/bin/AsmR42.js');

/** Skips the present test on Windows, which has no bash, scripts, signals or permissions. */
export function needsPosix(): void {
  TestRunner.getCurrentTest()?.context.skip(process.platform === 'win32', 'it needs POSIX');
}

export interface RunOptions {
  cwd?: string;
  /** The whole standard input. */
  input?: string;
  env?: Record<string, string>;
}

export interface Ran {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** Starts a program with no colour and 80 columns. It is killed if it outlives the test. */
export function start(file: string, args: string[], { cwd, input = '', env }: RunOptions = {}) {
  const child = spawn(file, args, {
    cwd,
    env: { ...process.env, FORCE_COLOR: '', NO_COLOR: '', COLORTERM: '', COLUMNS: '80', ...env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  child.stdin.on('error', () => {}).end(input);
  const seen = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const)
    child[stream].setEncoding('utf8').on('data', (text) => (seen[stream] += text));
  const ended = new Promise<Ran>((resolve) =>
    child.on('close', (code) => resolve({ code, ...seen })),
  );
  /** Resolves once either stream has shown the pattern. */
  const shows = (pattern: RegExp) =>
    new Promise<RegExpMatchArray>((resolve, reject) => {
      const look = () => {
        const match = seen.stdout.match(pattern) ?? seen.stderr.match(pattern);
        if (match) resolve(match);
      };
      child.stdout.on('data', look);
      child.stderr.on('data', look);
      ended.then(() => reject(new Error(`it ended without ${pattern}:\n${seen.stderr}`)));
      look();
    });
  return { child, ended, shows };
}

export const startBw = (args: string[], options?: RunOptions) =>
  start(process.execPath, [BW, ...args], options);

export const bw = (args: string[], options?: RunOptions) => startBw(args, options).ended;

export const asmR42 = (args: string[], options?: RunOptions) =>
  start(process.execPath, [ASMR42, ...args], options).ended;

/** Runs a line of shell in which `bw` and `AsmR42` are the built commands. */
export function shell(line: string, options: RunOptions = {}) {
  needsPosix();
  const commands = 'bw() { "$NODE" "$BW" "$@"; }; AsmR42() { "$NODE" "$ASMR42" "$@"; }';
  const env = { ...options.env, NODE: process.execPath, BW, ASMR42 };
  return start('bash', ['-o', 'pipefail', '-c', `${commands}\n${line}`], { ...options, env }).ended;
}

/** A scratch folder that holds these files. */
export function folderWith(files: Record<string, string | Uint8Array> = {}): string {
  const folder = scratchFolder();
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}
