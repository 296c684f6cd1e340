#!/usr/bin/env node
// This becomes dist/cli.js. It runs the bundle of src/cli.ts from bytecode, since compiling is a third of start-up.
import { createRequire } from 'node:module';
import { loadGame } from './precompiled.ts';

await loadGame(import.meta.dirname).runInThisContext()(createRequire(import.meta.url), import.meta);
