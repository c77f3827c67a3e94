import { commands } from '../../tsup.base.ts';

export default commands(['bw', 'asmr42', 'tournament-worker', 'bot-runner']);
