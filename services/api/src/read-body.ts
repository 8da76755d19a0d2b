import { invalidField, isJsonObject, type Json, MAX_NESTING, parseKeepingValues } from '@elido/core';
import { jsonReader } from '@elido/runtime';
import type { Request, Response } from 'express';

/** Twice what the largest filter holds. Checking a megabyte of small values would stall every other caller. */
const MAX_VALUES = 10_000;

const readJson = jsonReader(1, parseKeepingValues);

function checkShape(body: Json): void {
  let values = 0;
  function visit(value: Json, depth: number): void {
    if (++values > MAX_VALUES) throw invalidField('body', `Must hold ${MAX_VALUES} values at most.`);
    if (!Array.isArray(value) && !isJsonObject(value)) return;
    if (depth > MAX_NESTING) throw invalidField('body', `Must not be nested more than ${MAX_NESTING} levels deep.`);
    for (const member of Object.values(value)) visit(member, depth + 1);
  }
  visit(body, 1);
}

/** A request's JSON, small and shallow enough to check. An empty body is an empty object. */
export async function readBody(request: Request, response: Response): Promise<Json> {
  const body = (await readJson(request, response)) ?? {};
  checkShape(body);
  return body;
}
