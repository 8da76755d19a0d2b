import { CHANNELS, type Limits } from '@elido/channels';
import { DEFAULT_MAX_CONCURRENCY, type Destination, limitPerSecond } from '@elido/core';

/** The stricter of what the endpoint's owner and its vendor ask for. */
export function limitsOf(destination: Destination): Required<Limits> {
  const { maxConcurrency = Infinity, rates = [], shared = [] } = CHANNELS[destination.kind].limits(destination);
  const { ordered, max_concurrency: wanted = DEFAULT_MAX_CONCURRENCY, rate_limit: rate } = destination.config;
  return {
    maxConcurrency: ordered ? 1 : Math.min(wanted, maxConcurrency),
    rates: rate === undefined ? rates : [...rates, limitPerSecond(rate)],
    shared,
  };
}
