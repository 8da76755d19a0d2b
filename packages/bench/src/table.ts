export type Row = Record<string, string | number | undefined>;

const show = (value: Row[string]) => (typeof value === 'number' ? value.toLocaleString('en-US') : (value ?? ''));

/** An aligned Markdown table, with a column for each key that has a value in some row. */
export function table(rows: Row[]): string {
  if (rows.length === 0) return '';
  const names = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const columns = names
    .filter((name) => rows.some((row) => row[name] !== undefined))
    .map((name) => {
      const cells = rows.map((row) => show(row[name]));
      const width = Math.max(3, name.length, ...cells.map((cell) => cell.length));
      const isNumeric = rows.some((row) => typeof row[name] === 'number');
      const rule = '-'.repeat(width - 1) + (isNumeric ? ':' : '-');
      return [name, rule, ...cells].map((cell) => (isNumeric ? cell.padStart(width) : cell.padEnd(width)));
    });
  const line = (_: unknown, index: number) => `| ${columns.map((column) => column[index]).join(' | ')} |`;
  return Array.from({ length: rows.length + 2 }, line).join('\n');
}
