import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';

export interface OutputOptions {
  json?: true;
  out?: string;
}

/** A command with the options that `report` reads. */
export const toolCommand = (name: string, description: string): Command =>
  new Command(`npm run ${name} --`)
    .description(description)
    .option('--json', 'print JSON instead of tables')
    .option('--out <file>', 'also save the JSON there');

export function positive(text: string): number {
  const value = Number(text);
  if (!Number.isFinite(value) || value <= 0) throw new InvalidArgumentError('Must be a number above 0.');
  return value;
}

export const wholeFrom = (least: number) => (text: string) => {
  if (!/^\d+$/.test(text.trim()) || Number(text) < least)
    throw new InvalidArgumentError(`Must be a whole number, at least ${least}.`);
  return Number(text);
};

export const namesIn = <Name extends string>(table: Record<Name, unknown>) => Object.keys(table) as Name[];

/** Parses a comma-separated choice among the keys of `table`. */
export const someOf = (table: object) => (text: string) => {
  const names = text.split(',').map((name) => name.trim().toLowerCase());
  if (!names.every((name) => Object.hasOwn(table, name)))
    throw new InvalidArgumentError(`Choose among ${Object.keys(table).join(', ')}.`);
  return [...new Set(names)];
};

/** Progress goes to standard error, so that standard output holds the result alone. */
export const progress = (message: string): void => console.error(`[${process.uptime().toFixed(0)} s] ${message}`);

export function save({ out }: OutputOptions, result: object): void {
  if (!out) return;
  mkdirSync(dirname(out), { recursive: true });
  writeFileSync(out, `${JSON.stringify(result, null, 2)}\n`);
}

export function report(options: OutputOptions, result: object, text: string): void {
  save(options, result);
  console.log(options.json ? JSON.stringify(result) : text);
}

/** Runs a tool, which says whether all was well, and exits even if load is still under way. */
export async function runTool(tool: () => Promise<boolean>): Promise<void> {
  const code = await tool().then(
    (isWell) => (isWell ? 0 : 1),
    (error: unknown) => {
      console.error((error as Error).message);
      return 2;
    },
  );
  process.stdout.write('', () => process.exit(code));
}
