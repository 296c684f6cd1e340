// What `export` makes of a replay goes by the ending of the file's name, on the command line and over SSH alike.
import type { Content, Replay } from '../../engine/index.ts';
import { encodeExport, openReplay } from '../saves/replay-file.ts';
import { UserError } from '../system/user-error.ts';
import type { Size } from '../terminal/size.ts';

/** Both are for a cast alone. */
export interface ExportOptions {
  readonly room?: number | 'last' | undefined;
  readonly size?: Size | undefined;
}

interface Format {
  encode(replay: Replay, today: Content, options: ExportOptions): Promise<string>;
  /** What to tell whoever has just written one. */
  readonly advice: string;
}

const CAST: Format = {
  encode: async (replay, today, options) => (await import('./cast.tsx')).filmReplay(replay, today, options),
  advice: 'Play it with "asciinema play".',
};

const dossierAs = (form: 'dossierSvg' | 'dossierText'): Format => ({
  encode: async (replay, today) => (await import('../scenes/dossier.ts'))[form](replay, today),
  advice: "It is the run's dossier.",
});

const REPLAY: Format = {
  async encode(replay, today) {
    const text = encodeExport(replay);
    const elsewhere = await openReplay(today, text, []);
    if ('problem' in elsewhere) throw new UserError(`This replay would not open elsewhere. ${elsewhere.problem}`);
    return text;
  },
  advice: 'It opens anywhere with "grudgekeep replay", and needs no content pack.',
};

const BY_ENDING: ReadonlyMap<string, Format> = new Map([
  ['cast', CAST],
  ['svg', dossierAs('dossierSvg')],
  ['txt', dossierAs('dossierText')],
]);
const PICTURE_OR_VIDEO = /^(gif|a?png|jpe?g|webp|avif|bmp|tiff?|pdf|mp4|m4v|mov|mkv|webm|avi|mpe?g)$/;

/** Throws a `UserError` for what cannot be made, so that nothing is begun. */
export function formatOf(file: string, { room, size }: ExportOptions = {}): Format {
  const ending = /\.(\w+)$/.exec(file)?.[1]?.toLowerCase() ?? '';
  const format = BY_ENDING.get(ending) ?? REPLAY;
  if (format === REPLAY && PICTURE_OR_VIDEO.test(ending)) {
    throw new UserError(
      `Nothing was written: export makes no ${ending.toUpperCase()} file itself. Export a .cast, and turn that into a ` +
        'GIF with asciinema\'s agg: "agg run.cast run.gif". ffmpeg makes a video or a still from the GIF.',
    );
  }
  if (format !== CAST && (room ?? size)) throw new UserError(`${room ? '--room' : '--size'} is only for a .cast.`);
  return format;
}
