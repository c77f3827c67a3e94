import { fileURLToPath } from 'node:url';

/** The process of a bot: one file with all that it imports, since a sandbox holds nothing else of ours. */
export const BOT_RUNNER: string = fileURLToPath(
  new URL('./standalone/bot-runner.js', import.meta.url),
);
