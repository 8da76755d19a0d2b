// JSON is laid out from its text, never from parsed values, so that digits, escapes and order stay as they were sent.

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\],:]|[^\s"{}[\],:]+/g;

const opens = (token?: string) => token === '{' || token === '[';
const closes = (token?: string) => token === '}' || token === ']';

export interface Piece {
  kind: 'name' | 'string' | 'literal' | 'mark';
  text: string;
}

/** The text of one member's value in a JSON object. */
export function memberText(json: string, name: string): string | undefined {
  let depth = 0;
  let previous = '';
  let start: number | undefined;
  for (const { 0: token, index } of json.matchAll(TOKEN)) {
    if (depth === 1 && start !== undefined && (token === ',' || token === '}')) return json.slice(start, index).trim();
    if (depth === 1 && token === ':' && previous === JSON.stringify(name)) start = index + 1;
    depth += Number(opens(token)) - Number(closes(token));
    previous = token;
  }
  return undefined;
}

/** Valid JSON, indented by two spaces, in pieces to colour. */
export function layOut(json: string): Piece[] {
  const tokens = json.match(TOKEN) ?? [];
  let depth = 0;
  const newLine = (step: number) => `\n${'  '.repeat((depth += step))}`;

  return tokens.map((token, index): Piece => {
    const next = tokens[index + 1];
    if (opens(token)) return { kind: 'mark', text: closes(next) ? token : token + newLine(1) };
    if (closes(token)) return { kind: 'mark', text: opens(tokens[index - 1]) ? token : newLine(-1) + token };
    if (token === ',' || token === ':') return { kind: 'mark', text: token + (token === ',' ? newLine(0) : ' ') };
    if (!token.startsWith('"')) return { kind: 'literal', text: token };
    return { kind: next === ':' ? 'name' : 'string', text: token };
  });
}
