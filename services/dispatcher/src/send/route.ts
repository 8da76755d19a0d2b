/**
 * Starts requests with got. Left to itself, got would parse the URL, merge the headers into its options, and copy forty
 * mostly unused options down through Node's client, for each request, and that would be half of a request's cost. So a
 * URL's options are made once, and got is handed the function that opens the connection's request.
 */
import { type Agent as NodeAgent, request as openRequest } from 'node:http';
import { urlToHttpOptions } from 'node:url';
import type { OutboundRequest } from '@elido/channels';
import got, { Options, type Request } from 'got';
import type { Agents } from './connections.ts';

const MAX_HEADER_BYTES = 128 * 1024;
const MAX_ROUTES = 5000;

/** got's types leave out the third argument, which is the options to start from. */
const streamFrom = got as unknown as (url: undefined, options: undefined, defaults: Options) => Request;
const noNativeOptions = () => ({}) as ReturnType<Options['createNativeRequestOptions']>;
/** got leaves a request that has timings alone, where it would otherwise add ten listeners to time each phase. */
const UNTIMED = { timings: {} };

/** Posts to one URL. */
export type Route = (request: OutboundRequest, agents: Agents) => Request;

function newRoute(address: string): Route {
  const url = new URL(address);
  const { protocol, hostname, port, path } = urlToHttpOptions(url);
  const defaults = new Options(url, {
    method: 'POST',
    isStream: true,
    retry: { limit: 0 },
    followRedirect: false,
    decompress: false,
    throwHttpErrors: false,
  });

  return ({ headers: named, body }, agents) => {
    const headers = ['host', url.host, 'content-length', String(body.length)];
    for (const name in named) headers.push(name, named[name] ?? '');
    const agent = (protocol === 'https:' ? agents.https : agents.http) as unknown as NodeAgent;
    const native = { method: 'POST', protocol, hostname, port, path, headers, agent, maxHeaderSize: MAX_HEADER_BYTES };

    const stream = streamFrom(undefined, undefined, defaults);
    stream.options.body = body;
    stream.options.createNativeRequestOptions = noNativeOptions;
    stream.options.request = () => Object.assign(openRequest(native), UNTIMED);
    return stream;
  };
}

const routes = new Map<string, Route>();

/** Throws for a URL that got will not call. */
export function routeTo(url: string): Route {
  let route = routes.get(url);
  if (!route) {
    if (routes.size >= MAX_ROUTES) routes.clear();
    routes.set(url, (route = newRoute(url)));
  }
  return route;
}
