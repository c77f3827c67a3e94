// Takes files apart and puts them together as docs/formats/files.md tells, with Node's own zlib.
import { crc32, deflateRawSync, inflateRawSync } from 'node:zlib';
import { numbers } from '../model/saved.ts';

const section = (bytes) => Buffer.concat([numbers(bytes.length), bytes]);
export const packed = (bytes, claim = bytes.length) =>
  Buffer.concat([numbers(claim), deflateRawSync(bytes, { level: 1 })]);
const unpacked = (bytes) => inflateRawSync(bytes.subarray(4));

export function envelope(magic, body, version = 1) {
  const head = Buffer.concat([Buffer.from(magic), Buffer.from([version, 0]), section(body)]);
  return Buffer.concat([head, numbers(crc32(head))]);
}

/** The map, the state and, for a replay, its names, last cycle, hashes and log. */
export function takeApart(file) {
  let rest = Buffer.from(file).subarray(10, -4);
  const take = (count) => {
    const taken = rest.subarray(0, count);
    rest = rest.subarray(count);
    return taken;
  };
  const number = () => take(4).readUInt32LE();
  const map = unpacked(take(number()).subarray(10, -4));
  const state = unpacked(take(number()));
  if (rest.length === 0) return { map, state };
  const names = Array.from({ length: map[4] }, () => take(2 * number()).toString('utf16le'));
  const lastCycle = number();
  const hashes = take(8 * (1 + Math.floor((lastCycle - state.readUInt32LE(4)) / 4200)));
  return { map, state, names, lastCycle, hashes, log: unpacked(take(number())) };
}

export function putTogether({ map, state, names, lastCycle, hashes, log, ...ready }) {
  const world = [
    section(ready.mapFile ?? envelope('BWMP', packed(map))),
    section(ready.packedState ?? packed(state)),
  ];
  if (log === undefined) return envelope('BWWD', Buffer.concat(world));
  const texts = names.flatMap((name) => [numbers(name.length), Buffer.from(name, 'utf16le')]);
  const requests = section(ready.packedLog ?? packed(log));
  return envelope(
    'BWRP',
    Buffer.concat([...world, ...texts, numbers(lastCycle), hashes, requests]),
  );
}
