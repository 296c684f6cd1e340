export { createMemorySession } from './memory-session.ts';
