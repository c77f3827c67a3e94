// What the Python client does its own way. other-languages.slow.test.ts has the rest.
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { assemble, encodeObject } from '@bw/r42-asm';
import { findTool, repositoryPath, scratchFolder } from '@private/testing';
import { expect, test } from 'vitest';
import { FAULTY_SERVERS, framed, hex, idle, serverThatSends, startServer } from './support.ts';

const python = findTool('python3', 'python3');
const it = test.skipIf(!python);

async function runPython(code: string) {
  const env = { ...process.env, BW_TOKEN: '', PYTHONPATH: repositoryPath('packages/net/python') };
  const args = ['-B', '-W', 'error', '-c', `from libclient import *\n${code}`];
  const { stdout, stderr } = await promisify(execFile)(python as string, args, { env });
  expect(stderr).toBe('');
  return stdout.trimEnd().split('\n');
}

it('reads all of the game info, moves whole memories, and says why a call fails', async () => {
  const { port, result } = await startServer({ opponents: [idle] });
  const printed = await runPython(`
with connect(port=${port}) as computer:
    computer.order_item(OBJ_ROBOT)
    print(*computer.read_game_info())
    while computer.read_game_info().last_robot_id is None: pass
    print(computer.read_robot_memory(0, 0, 65536)[IO_HEALTH])
    print(computer.write_robot_memory(0, IO_ARM, [-90]), signed(computer.read_robot_memory(0, IO_ARM, 1)[0]))
    print(computer.write_robot_memory(0, 0, [0] * 65536), computer.last_failure)
    for words in [0] * 65537, [65536], [-32769], [0.5]:
        print(computer.write_robot_memory(0, 0, words), computer.last_failure)
    print(computer.read_robot_memory(0, 0, 65537), computer.give_to_robot(None, 2), computer.last_failure)
print(computer.over, computer.order_item(OBJ_ROBOT), computer.last_failure)`);
  expect(printed).toEqual([
    '84 420 4103 7 None None 0 2 4200 256 128 [7] [0, 0, 0, 0, 0, 0, 0, 0]',
    ...['97', 'True -90', 'False out-of-range'],
    ...Array(4).fill('False malformed-request'),
    ...['None False malformed-request', 'True False not connected'],
  ]);
  expect((await result).outcomes[0].status).toBe('left');
});

it('tells the server what the bot raised', async () => {
  const { port, result } = await startServer({ opponents: [idle] });
  await expect(runPython(`with connect(port=${port}): 1 / 0`)).rejects.toThrow('Traceback');
  expect((await result).outcomes[0]).toMatchObject({
    status: 'failed',
    message: 'ZeroDivisionError: division by zero',
  });
});

it('ends a loop that goes on asking after the match', async () => {
  const { port } = await startServer({ opponents: [idle] });
  const printed = await runPython(`
with connect(port=${port}) as computer:
    while not computer.give_to_robot(9, OBJ_STUN): pass
print(computer.last_failure)`);
  expect(printed).toEqual(['the match is over for this computer']);
});

it.each([
  ...FAULTY_SERVERS,
  ['cuts the game info short', framed(hex('82 00 00 01')), 'the server sent garbage'],
])('survives a server that %s', async (_, bytes, why) => {
  const port = await serverThatSends(bytes);
  const printed = await runPython(`
computer = connect(port=${port})
for _ in 1, 2: print(computer.read_game_info(), computer.over, computer.last_failure)`);
  expect(printed).toEqual(Array(2).fill(`None True ${why}`));
});

it('knows the source of an object however it was saved, and no other', async () => {
  const folder = scratchFolder();
  const sources = ['nop 1 ; é\n', '\ufeffnop 1\r\nnop 2\r\n', 'nop 1\nnop 3', 'nop 1\n'];
  for (const [i, source] of sources.entries()) {
    writeFileSync(join(folder, `${i}.s`), source);
    writeFileSync(join(folder, `${i}.o`), encodeObject(assemble(Buffer.from(source)).object));
  }
  const printed = await runPython(`
import os
os.chdir(${JSON.stringify(folder)})
for i in range(4): print(*[int(is_assembled_from(f"{i}.o", f"{j}.s")) for j in range(4)])`);
  expect(printed).toEqual(['1 0 0 0', '0 1 0 0', '0 0 1 0', '0 0 0 1']);
});
