import type { ServerResponse } from 'node:http';
import { type Json, Problem } from '@elido/core';
import express, { type Request, type RequestHandler, type Response } from 'express';

/** It also drops a byte order mark. */
const utf8 = new TextDecoder('utf-8', { fatal: true });

function decode(bytes: Buffer): string {
  try {
    return utf8.decode(bytes);
  } catch {
    throw new Problem('unreadable', 'The body is not valid UTF-8.');
  }
}

/**
 * Reads a JSON body of up to `limitMiB`, whatever its Content-Type says. An empty one gives undefined.
 * `parse` decides what becomes of numbers.
 */
export function jsonReader(limitMiB: number, parse: (text: string) => Json) {
  const limit = limitMiB * 1024 * 1024;
  const read: RequestHandler = express.raw({ type: () => true, limit });
  const tooLarge = () => new Problem('too_large', `The body may be ${limitMiB} MiB at most.`);

  return async (request: Request, response: Response): Promise<Json | undefined> => {
    if (Number(request.headers['content-length']) > limit) throw tooLarge();
    const failure = await new Promise<unknown>((resolve) => read(request, response, resolve));
    if (failure) {
      const { status, message } = failure as { status: number; message: string };
      throw status === 413 ? tooLarge() : new Problem('unreadable', `The body could not be read: ${message}.`);
    }

    const text = request.body ? decode(request.body as Buffer) : '';
    request.body = undefined;
    if (text.trim() === '') return undefined;
    try {
      return parse(text);
    } catch (error) {
      if (error instanceof RangeError)
        throw new Problem('invalid', 'The body is nested too deeply.', { body: ['Nested too deeply.'] });
      // The parser's own message quotes the text, which may be a credential.
      const position = /at position \d+/.exec((error as Error).message)?.[0] ?? '';
      throw new Problem('unreadable', `The body is not valid JSON ${position}`.trim() + '.');
    }
  };
}

export function sendJson(response: ServerResponse, status: number, json: string | undefined): void {
  if (json === undefined) return void response.writeHead(status).end();
  response
    .writeHead(status, { 'content-type': 'application/json', 'content-length': Buffer.byteLength(json) })
    .end(json);
}
