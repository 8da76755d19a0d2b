import { controls, fromText, oneOf, wholeNumber } from '@elido/core';
import { z } from 'zod';
import { unlessBlank, unwrap } from './pasted.ts';

const BOT_TOKEN = /^(?=.{0,80}$)[1-9]\d*:[\w-]+$/;
const API_URL = /^(?:https?:\/\/)?api\.telegram\.org\/([^/?#]*).*/is;

const CHAT_ID = /^(-?[1-9]\d{0,15}|@[a-z]\w{3,31})$/i;
const CHAT_LINK = /^(?:https?:\/\/)?(?:www\.)?(?:t|telegram)\.me\/(?:s\/)?(?:c\/(\d{1,12})|([^/?#]+))(?:[/?#].*)?$/i;
/** Telegram Web A shows the id that bots use. Web K shows a channel's without its -100, so only its names will do. */
const WEB_LINK = /^(?:https?:\/\/)?web\.telegram\.org\/(?:a\/#|k\/#(?=@))(-?\d+|@\w+)(?:_\d+)?$/i;
const INVITATION = /^@(\+|joinchat$)/i;

/** To a bot, the channel or supergroup that a link calls `n` is this less `n`. */
const CHANNEL_ID_BASE = -1_000_000_000_000;

const tidyToken = (pasted: string) => unwrap(pasted).replace(API_URL, '$1').replace(/^bot/i, '').replace(/%3a/i, ':');

function tidyChatId(pasted: string): string {
  // Editors turn a minus into a dash.
  const given = unwrap(pasted).replace(/^[\p{Pd}−]\s*/u, '-');
  const [, channel, username] = CHAT_LINK.exec(given) ?? [];
  if (channel) return String(CHANNEL_ID_BASE - Number(channel));
  return username ? `@${username.replace(/^@/, '')}` : given.replace(WEB_LINK, '$1');
}

const botToken = z
  .string()
  .overwrite(tidyToken)
  .regex(BOT_TOKEN, 'Must be the whole token that @BotFather gave: a number, a colon, and a secret.');

const chatId = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z
    .string()
    .overwrite(tidyChatId)
    .refine((id) => !INVITATION.test(id), {
      error: 'An invitation does not name its chat. Give the link to a message in the chat, or its id.',
      abort: true,
    })
    .regex(CHAT_ID, "Must be a chat's id, such as -1001234567890, a public chat's @name, or a t.me link to either."),
);

export const telegramConfig = z
  .strictObject({
    ...controls,
    parse_mode: unlessBlank(oneOf(['HTML', 'MarkdownV2'])),
    message_thread_id: unlessBlank(fromText(wholeNumber(1, 2 ** 31 - 1))),
  })
  .partial()
  .extend({ bot_token: botToken, chat_id: chatId });
