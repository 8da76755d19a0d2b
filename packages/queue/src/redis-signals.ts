import type { Redis } from 'ioredis';
import type { Signals } from './signals.ts';

/** Longer than the time between a turn's attempts to hand over, at each of which it says so again. */
const LISTENING_MS = 20_000;

const ANNOUNCE = `
  redis.call('PUBLISH', ARGV[1], ARGV[3])
  local unheard = {}
  for id in string.gmatch(ARGV[3], '%d+') do
    if redis.call('EXISTS', ARGV[2] .. id) == 0 then unheard[#unheard + 1] = id end
  end
  return unheard`;

const SPEND = `
  local used = redis.call('INCR', KEYS[1])
  if used == 1 then redis.call('PEXPIRE', KEYS[1], ARGV[2]) end
  if used <= tonumber(ARGV[1]) then return 0 end
  return math.max(redis.call('PTTL', KEYS[1]), 1)`;

export function redisSignals(redis: Redis, prefix: string, onError: (error: Error) => void): Signals {
  // Channels, unlike keys, are shared by all of a server's databases.
  const channel = `${prefix}:nudges:${redis.options.db ?? 0}`;
  const listening = `${prefix}:listening:`;
  let subscriber: Redis | undefined;

  return {
    async announce(endpointIds) {
      const unheard = (await redis.eval(ANNOUNCE, 0, channel, listening, endpointIds.join())) as string[];
      return unheard.map(Number);
    },
    onNudge(listener) {
      const client = (subscriber ??= redis.duplicate({ autoResubscribe: false, enableAutoPipelining: false }));
      client.on('error', onError).on('ready', () => void client.subscribe(channel).catch(onError));
      client.on('message', (_channel: string, ids: string) => listener(ids.split(',').map(Number)));
    },
    startListening: async (id) => void (await redis.set(`${listening}${id}`, 1, 'PX', LISTENING_MS)),
    stopListening: async (id) => void (await redis.del(`${listening}${id}`)),
    spend: async (key, { count, perMs }) =>
      (await redis.eval(SPEND, 1, `${prefix}:limit:${key}`, count, Math.ceil(perMs))) as number,
    ping: async () => void (await redis.ping()),
    close: () => subscriber?.disconnect(),
  };
}
