#!/usr/bin/env node
// This becomes dist/cli.js. It runs the bundle of src/cli.ts, with the code that earlier starts compiled.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { openCodeCache } from './code-cache.ts';
import { reportCrashesPlainly } from './failures.ts';

type Game = (meta: ImportMeta, require: NodeJS.Require) => Promise<void>;

reportCrashesPlainly();
const filename = join(import.meta.dirname, 'game.js');
const source = readFileSync(filename);
const cache = await openCodeCache(source);
const script = new Script(source.toString(), { filename, cachedData: cache?.code });
cache?.keepSoon(script);
await (script.runInThisContext() as Game)(import.meta, createRequire(import.meta.url));
