// For @bw/net and @bw/debugger alone: outside semver and the API reference.
export { runTo } from './cycle.ts';
export { createComputer, type Link } from './match/computer.ts';
export { messageOf } from './match/seat.ts';
export { readRound } from './replay/log.ts';
export type { NoteContent } from './replay/note.ts';
export {
  type Bookmark,
  bookmark,
  firstBookmark,
  openPlayback,
  type Playback,
  playTo,
} from './replay/playback.ts';
export { checkReplay } from './replay/replay.ts';
export { readRequest, writeRequest } from './requests/bytes.ts';
export { parseRequest } from './requests/parse.ts';
export { KEEP_PC } from './requests/types.ts';
export { snapshotCpu } from './robot-cpu.ts';
export type { Draft, Robot } from './world/draft.ts';
export { openWorld, sealWorld } from './world/open.ts';
export { robotKey } from './world/robot.ts';
