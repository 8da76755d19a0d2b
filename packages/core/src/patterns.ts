// It imports nothing, so that the dashboard can use it without the schemas.

/** What an endpoint subscribes to unless it says otherwise. */
export const DEFAULT_EVENTS: readonly string[] = ['link.created', 'link.updated', 'link.deleted'];

/** Whether an entry of an endpoint's `events`, which is a type, `<resource>.*` or `*`, takes in this type. */
export const covers = (pattern: string, type: string): boolean =>
  pattern.endsWith('*') ? type.startsWith(pattern.slice(0, -1)) : pattern === type;

export const matchesType = ({ kind, events }: { kind: string; events: readonly string[] }, type: string): boolean =>
  kind === 'siem' || events.some((pattern) => covers(pattern, type));
