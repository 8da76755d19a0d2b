const SECONDS_IN = { d: 86_400, h: 3600, min: 60, s: 1 };

const UNIT_NAMES: [RegExp, number][] = [
  [/^(s|secs?|seconds?|)$/, SECONDS_IN.s],
  [/^(m|mins?|minutes?)$/, SECONDS_IN.min],
  [/^(h|hrs?|hours?)$/, SECONDS_IN.h],
  [/^(d|days?)$/, SECONDS_IN.d],
];

function parseDelay(text: string): number {
  // A leading zero is refused, because "1,000" is more likely one wait than two.
  const [, amount, unit = ''] = /^((?:0|[1-9]\d*)(?:\.\d+)?(?:e-\d+)?)\s*([a-z]*)$/.exec(text.trim()) ?? [];
  return Number(amount) * (UNIT_NAMES.find(([name]) => name.test(unit))?.[1] ?? NaN);
}

/** Reads "30 s, 5 min, 1 h", or "none", as seconds. Undefined if it is neither. */
export function parseDelays(typed: string): number[] | undefined {
  const text = typed.trim().toLowerCase().replace(/,$/, '');
  const delays = text === 'none' ? [] : text.split(',').map(parseDelay);
  return delays.some(Number.isNaN) ? undefined : delays;
}

function writeDelay(seconds: number): string {
  const [unit, size] = Object.entries(SECONDS_IN).find(([, length]) => seconds > 0 && seconds % length === 0) ?? [
    's',
    1,
  ];
  return `${seconds / size} ${unit}`;
}

export const writeDelays = (delays: readonly number[]): string => delays.map(writeDelay).join(', ') || 'none';
