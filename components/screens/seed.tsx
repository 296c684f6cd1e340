import { type ReactNode, useState } from 'react';
import { dailyOf, MAX_SEED_LENGTH, normaliseSeed } from '../../engine/index.ts';
import { usePlayer } from '../hooks/use-session.ts';
import { bodyOf, useSize, within } from '../hooks/use-size.ts';
import { isTypable, useTyping } from '../hooks/use-typing.ts';
import { Draw } from '../surface/index.ts';
import { widthOf, wrap } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { Page } from '../widgets/page.tsx';
import { drawPanel } from '../widgets/panel.ts';
import { Cursor, Print, SELECTED, Spoken } from '../widgets/print.tsx';

const BOX = { width: 64, height: 10 };
const INNER_WIDTH = BOX.width - 6;
const ASK = 'Type or paste a seed. A seeded run meets no rivals, and opens no step of Notoriety.';

/** A paste may be all the lines that a dossier copies, which end on the seed. */
const seedIn = (pasted: string): string => /(?:^| )Seed "(.+)"$/.exec(pasted)?.[1] ?? pasted;

interface SeedScreenProps {
  /** Who will play it, unless it is a daily's. */
  readonly player: string;
  readonly onSeed: (seed: string) => void;
}

export function SeedScreen({ player, onSeed }: SeedScreenProps): ReactNode {
  const { profile } = usePlayer();
  const paint = usePaint();
  const [draft, setDraft] = useState('');
  const [refusal, refuse] = useState<string | null>(null);
  const seed = normaliseSeed(draft);
  const daily = dailyOf(profile.content, seed);

  const submit = (): void => {
    if (!seed) refuse('A seed is a word or two, such as "ember".');
    else if (daily && seed > profile.dailySeed()) refuse('That daily has not been dealt yet.');
    else if (seed === profile.dailySeed()) refuse("That is today's daily. Begin it from the title screen.");
    else onSeed(seed);
  };
  const edit = (text: string): void => {
    const fits = text.length <= MAX_SEED_LENGTH;
    refuse(fits ? null : `A seed is at most ${MAX_SEED_LENGTH} characters.`);
    if (fits) setDraft(text);
  };
  const append = (typed: string): void => {
    const text = seedIn(typed);
    if (isTypable(text)) edit(draft + text);
    else refuse('A seed cannot hold that character.');
  };
  useTyping({ text: draft, onAppend: append, onErase: edit, onEnter: submit });

  const box = within(bodyOf(useSize()), BOX.width, BOX.height);
  const title = daily ? `The daily of ${daily.date}` : player;
  const asked = [...wrap(ASK, INNER_WIDTH).map(paint.dim), ''];
  const field = wrap(`▸ ${draft}█`, INNER_WIDTH);
  const lines = [...asked, ...field.map(paint.bold), '', paint.orange(refusal ?? '')];
  // Space also counts as Enter in a list of keys, so this one is listed under another name.
  const begin = { keys: ['submit'], hint: ['Enter', 'begin'], run: submit } as const;
  return (
    <Page title="Play a seed" keys={[begin, { keys: [], hint: ['Backspace', 'delete'] }]}>
      <Draw>
        {(surface) => void drawPanel(surface, { ...box, height: lines.length + 3 }, { title, colour: 'gold' })}
      </Draw>
      <Print x={box.x + 3} y={box.y + 2} lines={lines} />
      <Cursor x={box.x + 2 + widthOf(field.at(-1) ?? '')} y={box.y + 1 + asked.length + field.length} />
      <Spoken lines={() => [`${title}.`, ASK, refusal, `${SELECTED}Seed: ${draft}`]} />
    </Page>
  );
}
