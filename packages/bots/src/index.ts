/**
 * The built-in opponents of Bubble World, a bot for any lone R42 program, and their host loop.
 *
 * @module
 */
export { blaster } from './bots/blaster.ts';
export { champion } from './bots/champion.ts';
export { guard } from './bots/guard.ts';
export { idle } from './bots/idle.ts';
export { miner } from './bots/miner.ts';
export { raider } from './bots/raider.ts';
export { BOTS, type BotName, isBotName } from './built-in.ts';
export type { Role } from './crew/role.ts';
export { type ProgramBotOptions, type ProgramKit, programBot, programKit } from './program-bot.ts';
export { BOT_PROGRAMS } from './programs.ts';
export { type CrewHook, type CrewOptions, type CrewRobot, runCrew } from './run-crew.ts';
export { readSensors, type Sensors } from './sensors.ts';
