import assert from 'node:assert/strict';
import type { ApiMethods } from '@grammyjs/types';
import type { Reader } from './reader.ts';

type SendMessage = Parameters<ApiMethods<never>['sendMessage']>[0];

const ENTITIES: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&quot;': '"' };

/** Each reads a stretch of bold, of code or of plain text, and allows no other markup. */
const GRAMMARS = {
  HTML: {
    stretch: /<b>([^<>]+)<\/b>|<code>([^<>]+)<\/code>|([^<>]+)/gy,
    decode: (text: string) =>
      text.replace(/&(\w+;)?/g, (entity) => ENTITIES[entity] ?? assert.fail(`a bare ${entity}`)),
  },
  MarkdownV2: {
    stretch: /\*((?:\\.|[^\\*])+)\*|`((?:\\.|[^\\`])+)`|((?:\\.|[^\\*`])+)/gy,
    decode: (text: string) =>
      text.replace(
        /\\([!-~])|[\\_*[\]()~`>#+=|{}.!-]/g,
        (mark, escaped: string | undefined) => escaped ?? assert.fail(`${mark} is reserved`),
      ),
  },
};

export const readTelegram: Reader = ({ url, headers, body }) => {
  assert.match(url, /\/bot[1-9]\d*:[\w-]+\/sendMessage$/);
  assert.equal(headers['content-type'], 'application/json');
  const { chat_id: chat, text, parse_mode: mode, link_preview_options: previews } = JSON.parse(body) as SendMessage;
  assert.match(String(chat), /^(-?\d+|@\w+)$/);
  assert.ok(previews?.is_disabled);
  assert.ok(Buffer.byteLength(text) <= 32_768);
  assert.ok(mode === 'HTML' || mode === 'MarkdownV2');

  const { stretch, decode } = GRAMMARS[mode];
  assert.equal(text.replace(stretch, ''), '', 'markup that does not parse');
  let shown = '';
  let outsideCode = '';
  for (const [, bold, code, plain] of text.matchAll(stretch)) {
    const part = decode(bold ?? code ?? plain ?? '');
    shown += part;
    outsideCode += code ? 'x' : part;
  }
  assert.doesNotMatch(outsideCode, /(?<![\p{L}\p{N}_])@\w\w/u);
  assert.ok(shown.length <= 4096);
  return shown;
};
