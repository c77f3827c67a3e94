export type { BotOutput } from '@bw/tournament/internal';
