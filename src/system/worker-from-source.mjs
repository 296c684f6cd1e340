// A thread does not inherit the loader that reads TypeScript, so it registers its own before loading its entry.
import { register } from 'tsx/esm/api';

register();
await import(process.argv[2]);
