/**
 * The rules of Bubble World as pure functions: worlds, requests, matches and replays.
 *
 * @module
 */
export { Io, Item, Matter } from '@bw/r42-vm';
export type { DecodeFailure, DecodeReason } from '@private/bytes';
export { advance } from './cycle.ts';
export type {
  Cause,
  EventBase,
  EventOptions,
  HarmEvent,
  Launch,
  RobotEvent,
  WorldEvent,
  WorldListener,
} from './events.ts';
export {
  type ComputerDetails,
  inspectWorld,
  listRobots,
  type MissileDetails,
  type RobotDetails,
  type RobotSummary,
  type WorldDetails,
} from './inspect.ts';
export type { Bot, Computer } from './match/computer.ts';
export type { MatchOptions, MatchProgress, StopSignal } from './match/options.ts';
export { type MatchResult, playMatch } from './match/play-match.ts';
export { forkCycle, type ResumeOptions, resumeBot } from './match/resume.ts';
export { playRound, type RoundResult } from './match/round.ts';
export type { BotOutcome } from './match/seat.ts';
export { type PlaceRobotOptions, placeRobot } from './place-robot.ts';
export { Rules } from './public-rules.ts';
export type { Note } from './replay/note.ts';
export { locateNote, replayNotes } from './replay/notes.ts';
export type { Replay } from './replay/replay.ts';
export { type DecodedReplay, decodeReplay, encodeReplay } from './replay/replay-file.ts';
export { type RecordedRequest, replayRequests } from './replay/requests.ts';
export { createSeeker, extendSeeker, type Seeker, seek, seekTowards } from './replay/seeker.ts';
export { type Verification, type VerifyOptions, verifyReplay } from './replay/verify.ts';
export { worldAt } from './replay/world-at.ts';
export { applyRequest } from './requests/serve.ts';
export type {
  ComputerRequest,
  ComputerResponse,
  Failure,
  FailureReason,
  GameInfo,
  RobotMemory,
  Success,
} from './requests/types.ts';
export { robotCpu } from './robot-cpu.ts';
export { ITEM_COSTS } from './rules.ts';
export { hashWorld } from './saved/hash.ts';
export { type DecodedWorld, decodeWorld, encodeWorld } from './saved/world-file.ts';
export { type Standing, standings } from './standings.ts';
export { DEFAULT_TIMINGS, type Timings } from './timings.ts';
export { createWorld, type World, type WorldOptions } from './world/world.ts';
