import { type ReactNode, useState } from 'react';
import type { Dossier } from '../../engine/index.ts';
import { scoreTable, spokenScore } from '../details/score.ts';
import { useClipboard } from '../hooks/use-clipboard.ts';
import type { Binding } from '../hooks/use-keys.ts';
import { usePlayer } from '../hooks/use-session.ts';
import { type Rect, useSize } from '../hooks/use-size.ts';
import { Draw } from '../surface/index.ts';
import { wrapAll } from '../theme/text.ts';
import { usePaint, useTheme } from '../theme/theme.ts';
import { KeyLine } from '../widgets/key-line.tsx';
import { useNavigation } from '../widgets/layers.tsx';
import { useHelpKey } from '../widgets/page.tsx';
import { Prose, Spoken } from '../widgets/print.tsx';
import { Reader } from '../widgets/reader.tsx';
import { SHEET, sheetOf } from './sheet.ts';
import { dossierInWords, type Filed, postOf } from './words.ts';

const WIDEST_SCORE = 40;

/** Where the sheet lies, in the middle of the window with up to so many rows beneath it. */
export function useDesk(rowsBeneath: number): { sheet: Rect; beneath: Rect } {
  const { columns, rows } = useSize();
  const spare = rows - 1 - SHEET.height;
  const gap = spare > rowsBeneath ? 1 : 0;
  const height = Math.min(rowsBeneath, spare);
  const sheet = { x: Math.floor((columns - SHEET.width) / 2), y: Math.floor((spare - gap - height) / 2), ...SHEET };
  return { sheet, beneath: { ...sheet, y: sheet.y + SHEET.height + gap, height } };
}

export function DossierSheet({ filed, area }: { readonly filed: Filed; readonly area: Rect }): ReactNode {
  const { isPainted } = useTheme();
  const { score } = filed.dossier;
  return (
    <>
      <Draw>{(surface) => surface.paste(area.x, area.y, sheetOf(filed, isPainted))}</Draw>
      <Spoken lines={() => [...dossierInWords(filed), ...(score ? spokenScore(score) : [])]} />
    </>
  );
}

/** What the sheet has no room for: the score item by item, and every sentence whole. */
function Details({ filed, news }: { readonly filed: Filed; readonly news: readonly string[] }): ReactNode {
  const paint = usePaint();
  const { score } = filed.dossier;
  return (
    <Reader
      title="Details"
      sections={(width) =>
        [
          wrapAll(news, width),
          score ? scoreTable(paint, score, Math.min(width, WIDEST_SCORE)) : [],
          wrapAll(dossierInWords(filed), width),
        ].filter(({ length }) => length > 0)
      }
      spoken={() => [...news, ...(score ? spokenScore(score) : []), ...dossierInWords(filed)]}
    />
  );
}

/** A dossier's own keys, and what to say once it has been copied. */
export function useDossierKeys(filed: Filed, news: readonly string[] = []): { keys: Binding[]; said: string[] } {
  const { open } = useNavigation();
  const paint = usePaint();
  const clipboard = useClipboard();
  const [isCopied, setCopied] = useState(false);
  const copy = (): void => {
    clipboard?.(postOf(filed));
    setCopied(true);
  };
  return {
    keys: [
      ...(clipboard ? [{ keys: ['c'], hint: ['C', 'copy'] as const, run: copy }] : []),
      { keys: ['s'], hint: ['S', 'details'], run: () => open(<Details filed={filed} news={news} />) },
    ],
    said: isCopied ? [paint.green('Copied, if your terminal allows it.')] : [],
  };
}

/** The dossier of a run in the history. */
export function DossierPage({ record }: { readonly record: Dossier }): ReactNode {
  const filed = { content: usePlayer().profile.content, dossier: record };
  const { back } = useNavigation();
  const { sheet, beneath } = useDesk(1);
  const { keys, said } = useDossierKeys(filed);
  return (
    <>
      <DossierSheet filed={filed} area={sheet} />
      <Prose x={beneath.x} y={beneath.y} lines={said} />
      <KeyLine bindings={[...keys, { keys: ['escape'], hint: ['Esc', 'back'], run: back }, useHelpKey()]} />
    </>
  );
}
