import { type ReactNode, useState } from 'react';
import { useSize } from '../../hooks/use-size.ts';
import { useTyping } from '../../hooks/use-typing.ts';
import { CODE_LENGTH, CODE_LETTERS, type Matches } from '../../matches.ts';
import { Draw, type Surface } from '../../surface/index.ts';
import { useNavigation } from '../../widgets/layers.tsx';
import { Page } from '../../widgets/page.tsx';
import { drawPanel } from '../../widgets/panel.ts';
import { SELECTED, Spoken } from '../../widgets/print.tsx';
import { Prompt } from '../../widgets/prompt.tsx';
import { seated } from './doorway.tsx';
import { drawCentred, drawHeadline } from './pieces.ts';

const TILE = { width: 16, height: 9 };
const ASK = 'Type the four letters before the @ in the line to join.';

function CodeEntry({ matches }: { readonly matches: Matches }): ReactNode {
  const { replace } = useNavigation();
  const { columns, rows } = useSize();
  const [code, setCode] = useState('');
  const [refusal, refuse] = useState<string | null>(null);

  const type = (text: string): void => {
    const typed = (code.length === CODE_LENGTH ? text : code + text).toUpperCase();
    if (typed.length > CODE_LENGTH || ![...typed].every((letter) => CODE_LETTERS.includes(letter))) {
      refuse('A code is four consonants.');
      return;
    }
    const seat = typed.length === CODE_LENGTH ? matches.join(typed) : null;
    setCode(typed);
    if (seat && !('refusal' in seat)) replace(seated(seat));
    else refuse(seat?.refusal ?? null);
  };
  // The whole line to join may be pasted.
  useTyping({ text: code, onAppend: (text) => type(/(\w+)@/.exec(text)?.[1] ?? text), onErase: setCode, onEnter() {} });

  const y = Math.floor((rows - TILE.height) / 2);
  const draw = (surface: Surface): void => {
    drawCentred(surface, columns / 2, y - 2, ASK);
    for (let index = 0; index < CODE_LENGTH; index++) {
      const x = Math.floor(columns / 2) + (index - CODE_LENGTH / 2) * TILE.width;
      const tile = drawPanel(surface, { x, y, ...TILE, width: TILE.width - 1 }, { isSelected: index === code.length });
      if (index < code.length) drawHeadline(tile, code.charAt(index), { fg: 'gold' });
    }
    drawCentred(surface, columns / 2, y + TILE.height + 1, refusal ?? '', { fg: 'orange' });
  };
  return (
    <Page title="Join a match" keys={[{ keys: [], hint: ['Backspace', 'delete'] }]}>
      <Draw>{draw}</Draw>
      <Spoken lines={() => [ASK, refusal, `${SELECTED}Code: ${[...code].join(' ')}`]} />
    </Page>
  );
}

/** The way to a match for one who came by no door. */
export function WaysIn({ matches }: { readonly matches: Matches }): ReactNode {
  const { replace } = useNavigation();
  return (
    <Prompt
      title="Matches"
      text="Race other players through the same dungeon. Your own run waits for you."
      items={[
        { label: 'Join a match', choose: () => replace(<CodeEntry matches={matches} />) },
        { label: 'Open a new match', choose: () => replace(seated(matches.open())) },
      ]}
    />
  );
}
