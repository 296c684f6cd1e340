export { readReplayFile } from '../saves/replay-file.ts';
export { createMemorySession } from './memory-session.ts';
export { type ClosableSession, defaultDataDir, openSavedSession, type SaveOptions } from './saved-session.ts';
