// Given to `tsx --import`, this makes a game that runs from its source draw as the built one does.
import { type ResolveHook, register } from 'node:module';
import { pathToFileURL } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { standInFor } from './stand-ins.ts';

export const resolve: ResolveHook = (specifier, context, next) => {
  const standIn = standInFor(specifier, context.parentURL ?? '');
  return next(standIn ? pathToFileURL(standIn).href : specifier, context);
};

// Node loads this file again on the thread that runs its hooks.
if (isMainThread) register(import.meta.url);
