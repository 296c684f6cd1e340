import type { ReactNode } from 'react';
import { clamp } from '../../../engine/index.ts';
import { Draw } from '../../surface/index.ts';
import { widthOf } from '../../theme/text.ts';
import { Spoken } from '../../widgets/print.tsx';
import { drawCentred, drawRight } from './pieces.ts';

interface BannerProps {
  readonly title: string;
  /** Left out if there is no room for it. */
  readonly middle?: string;
  readonly aside: string;
}

/** A match's top row. */
export function Banner({ title, middle = '', aside }: BannerProps): ReactNode {
  return (
    <>
      <Draw>
        {(surface) => {
          const [from, to] = [widthOf(title) + 2, surface.width - widthOf(aside) - 2];
          surface.text(1, 0, title, { fg: 'bright', bold: true });
          const half = widthOf(middle) / 2;
          if (2 * half <= to - from)
            drawCentred(surface, clamp(surface.width / 2, from + half, to - half), 0, middle, { fg: 'gold' });
          drawRight(surface, surface.width - 1, 0, aside, { fg: 'text', bold: true });
        }}
      </Draw>
      <Spoken lines={() => [`${title}.`]} />
    </>
  );
}
