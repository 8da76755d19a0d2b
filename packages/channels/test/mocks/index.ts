import { readDiscord } from './discord.ts';
import { readSentry } from './sentry.ts';
import { readSlack } from './slack.ts';
import { readTelegram } from './telegram.ts';

export const READERS = { discord: readDiscord, telegram: readTelegram, sentry: readSentry, slack: readSlack };
