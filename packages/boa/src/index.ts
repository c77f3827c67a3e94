/**
 * Le Boa, the Amstrad CPC snake game, as a pure state machine: in the open arena or in any maze.
 *
 * @module
 */
export type { DecodeFailure, DecodeReason } from '@private/bytes';
export { suggestBoaMove } from './autopilot/suggest.ts';
export type { Boa, BoaEvent, BoaStatus } from './boa.ts';
export { BOA_CONTROLS, type BoaControl, boaDirectionForKey, queueBoaTurn } from './controls.ts';
export { createBoa, restartBoa } from './create.ts';
export type { Direction, Point } from './geometry.ts';
export { BOA_JINGLES, type Note } from './jingles.ts';
export { type BoaResult, boaFromJson, boaToJson } from './json.ts';
export { BOA_LOSSES, type BoaLoss } from './losses.ts';
export { boaMazeOptions } from './maze-options.ts';
export type { BoaOptions, BoaRules, Walls } from './options.ts';
export { type BoaInput, type BoaRound, startBoaRound, stepBoaRound } from './round.ts';
export { stepBoa } from './step.ts';
export { BoaCell, boaBody, boaCellAt, boaGrid, updateBoaGrid } from './views.ts';
