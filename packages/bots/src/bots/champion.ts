import type { Bot } from '@bw/server-core';
import { planCampaign } from '../champion/plan.ts';
import { crewBot } from '../crew/crew.ts';

/**
 * The strongest built-in bot. A sentry holds the left while a lancer shoots its way to the right,
 * coming home to rearm or to fetch a builder for a vat of acid. When the lancer finds a computer it
 * is reprogrammed on the spot to drain it, and sappers are sent to help.
 */
export const champion: Bot = crewBot(planCampaign);
