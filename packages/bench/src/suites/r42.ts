import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { assemble } from '@bw/r42-asm';
import { createCpu, readMemory, run, writeMemory } from '@bw/r42-vm';
import { retainedBytes } from '../harness/memory.ts';
import { report } from '../harness/row.ts';
import { reportScaling } from '../harness/scaling.ts';
import { compare } from '../harness/timing.ts';
import { runAvr } from '../workloads/avr.ts';
import { build, PROCESSOR_PROGRAMS } from '../workloads/programs.ts';

const INSTRUCTIONS = 4_000_000;
const STICKS = 4;

const folder = mkdtempSync(join(tmpdir(), 'r42-peer-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
const peer = join(folder, 'r42');
execFileSync('cc', ['-O2', '-o', peer, fileURLToPath(new URL('../../c/r42.c', import.meta.url))]);

for (const [name, source] of Object.entries(PROCESSOR_PROGRAMS)) {
  const words = build(source);
  const cpu = writeMemory(createCpu({ sticks: STICKS }), 0, words);
  const work = `R42 instructions, ${name}`;
  const ours = (): unknown => run(cpu, INSTRUCTIONS);
  report({
    work,
    beside: 'avr8js',
    goal: { atLeast: 2, aim: 4 },
    ...(await compare(ours, () => runAvr(INSTRUCTIONS))),
  });

  const ram = readMemory(run(cpu, INSTRUCTIONS), 0, STICKS * 256);
  const checksum = Array.from(ram).reduce((sum, word) => (Math.imul(sum, 31) + word) >>> 0, 0);
  const child = spawn(peer, [STICKS, ...words].map(String));
  const inC = async (): Promise<void> => {
    child.stdin.write(`${INSTRUCTIONS}\n`);
    const [line] = await once(child.stdout, 'data');
    if (Number(line) !== checksum) throw new Error(`the C peer disagrees on ${name}`);
  };
  report({ work, beside: 'C, -O2', goal: { atLeast: 0.6, aim: 1 }, ...(await compare(ours, inC)) });
  child.stdin.end();
}

function sourceOf(lines: number): string {
  return Array.from(
    { length: lines },
    (_, n) => `l${n}: jnz (l${(n * 7) % lines}), l${n} ; line ${n}`,
  ).join('\n');
}

function assembleOrThrow(source: string): unknown {
  const result = assemble(source);
  if (!result.ok) throw new Error(result.diagnostics[0].message);
  return result;
}

/** The heap drifts by about as much as a small object weighs, so ten are weighed at once. */
async function retainedBytesOfOneInTen(make: () => unknown): Promise<number> {
  return (await retainedBytes(() => Array.from({ length: 10 }, make))) / 10;
}

const [short, long] = [sourceOf(2000), sourceOf(20_000)];
await reportScaling(
  'Assembling 20,000 lines',
  () => assembleOrThrow(short),
  () => assembleOrThrow(long),
  { sampleMs: 200, memory: retainedBytesOfOneInTen },
);
