#!/usr/bin/env node
import { tuneV8 } from './tune-v8.ts';

// Before the libraries load, as loading them would already grow the heap.
tuneV8(process.argv[2]);
await import('./commands.ts');
