import assert from 'node:assert/strict';
import { EmbedBuilder, embedLength } from '@discordjs/builders';
import type { RESTPostAPIWebhookWithTokenJSONBody } from 'discord-api-types/v10';
import type { Reader } from './reader.ts';

/** What Discord would not show as typed, wherever it stands. */
const ACTIVE = /[\\*_~`|<>[\]]|^(#|[+-] |\d+\. )|:\/\/|:(?!\d\d:)\w+:|@everyone|@here/;
const ESCAPE = /\\([^\da-z\s])/gi;

function shown(markdown: string): string {
  const [, link] = /^<(https?:\/\/[^\s<>\\]+)>$/.exec(markdown) ?? [];
  if (link) return link;
  assert.doesNotMatch(markdown.replace(ESCAPE, '§'), ACTIVE);
  assert.ok(markdown.trim(), 'an empty name or value');
  return markdown.replace(ESCAPE, '$1');
}

export const readDiscord: Reader = ({ url, headers, body }) => {
  assert.match(url, /\/api\/v10\/webhooks\/\d+\/[\w-]+\?wait=true(&thread_id=\d+)?$/);
  assert.match(headers['user-agent'] ?? '', /^DiscordBot \(https:\S+, [\d.]+\)/);
  assert.equal(headers['content-type'], 'application/json');
  const { embeds = [], allowed_mentions: mentions } = JSON.parse(body) as RESTPostAPIWebhookWithTokenJSONBody;
  assert.deepEqual(mentions, { parse: [] });

  const [embed] = embeds;
  assert.ok(embed?.title && embed.footer && embed.timestamp);
  const { title, color = null, fields = [], footer, timestamp } = embed;
  // Its setters throw past any of Discord's limits.
  new EmbedBuilder()
    .setTitle(title)
    .setColor(color)
    .setFields(fields)
    .setFooter(footer)
    .setTimestamp(Date.parse(timestamp));
  assert.ok(embedLength(embed) <= 6000);
  return [shown(title), ...fields.map(({ name, value }) => `${shown(name)}: ${shown(value)}`), footer.text].join('\n');
};
