const KB = 1024;

/** Past these a pack is refused, before it can cost much time or memory. */
export const PACK_LIMITS = {
  files: 200,
  fileBytes: 1024 * KB,
  totalBytes: 4096 * KB,
  entries: 5000,
  entryLength: 64 * KB,
  depth: 20,
  problems: 500,
} as const;

export const sizeText = (bytes: number): string => (bytes < KB * KB ? `${bytes / KB} KB` : `${bytes / KB / KB} MB`);
