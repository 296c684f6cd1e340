import { type ReactNode, useMemo, useState } from 'react';
import {
  type CharacterDef,
  type Content,
  cardDef,
  clamp,
  createRun,
  dailyOf,
  highestNotoriety,
  isComparable,
  isOrdinary,
  ladderOf,
  playedAs,
  plural,
  type RunRecord,
  type RunSetup,
  type RunState,
  sentences,
  summarise,
} from '../../engine/index.ts';
import { Browser, itemFor } from '../details/browser.tsx';
import { cardItem, groupCards } from '../details/card-items.ts';
import { type Detail, spokenDetail } from '../details/detail.ts';
import { detailLines } from '../details/detail-pane.tsx';
import { Gallery } from '../details/gallery.tsx';
import { relicDetail } from '../details/things.ts';
import { tileSizeFor } from '../details/tiles.ts';
import { twistDetails } from '../details/twists.ts';
import type { Binding } from '../hooks/use-keys.ts';
import { useParts } from '../hooks/use-parts.ts';
import { usePlayer, useSessionState } from '../hooks/use-session.ts';
import { bodyOf, useSize, within } from '../hooks/use-size.ts';
import { bestsText } from '../profile/statistics.tsx';
import { useHistory } from '../profile/use-history.ts';
import { Draw } from '../surface/index.ts';
import { withMore, wrapAll } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { drawFigure, figureRect, sizeToFit } from '../widgets/figure.ts';
import { useNavigation } from '../widgets/layers.tsx';
import { Menu, menuKeys, useCursor } from '../widgets/menu.tsx';
import { Page } from '../widgets/page.tsx';
import { Print, Prose, Spoken } from '../widgets/print.tsx';
import { divide } from '../widgets/regions.ts';
import { Ladder } from './ladder.tsx';
import { LINE_UP, LineUp } from './line-up.tsx';
import { SeedScreen } from './seed.tsx';

const LIST_WIDTH = 24;
/** The least that a character's words are given, before there is a second column or a row of portraits. */
const WORDS = { width: 44, height: 14 };
const FEWEST_LADDER_ROWS = 4;
const EASING = ['Your first run starts gently, one idea at a time.', 'If you know deckbuilders, G turns that off.'];

function recordText(content: Content, history: readonly RunRecord[], { name }: CharacterDef): string {
  const summary = summarise(history.filter((record) => isComparable(record) && playedAs(content, record) === name));
  if (summary.runs === 0) return 'No runs yet.';
  return sentences([`Won ${summary.wins} of ${plural(summary.runs, 'run')}.`, bestsText(summary)]);
}

/** What a character starts with, read from a run begun as it. */
function characterDetail(content: Content, character: CharacterDef, start: RunState): Detail {
  const { maxHp, gold, deck, relics } = start;
  const cards = groupCards(content, deck).map(
    ({ card, count }) => `${cardDef(content, card).name}${count > 1 ? ` x${count}` : ''}`,
  );
  return {
    title: character.name,
    kind: `${maxHp} HP, ${gold} gold`,
    text: character.blurb,
    notes: [
      ...relics.map((id) => relicDetail(content, id)).map(({ title, text }) => ({ term: `Relic, ${title}`, text })),
      { term: `Deck of ${deck.length}`, text: `${cards.join(', ')}.` },
    ],
    picture: character,
  };
}

interface CharacterPickerProps {
  /** A `notoriety` here is offered to every character, whether or not it is open. */
  readonly setup: Partial<RunSetup>;
  readonly onPick: (choice: Pick<Partial<RunSetup>, 'character' | 'notoriety' | 'seed' | 'eased'>) => void;
}

export function CharacterPicker({ setup, onPick }: CharacterPickerProps): ReactNode {
  const { profile } = usePlayer();
  const { content } = profile;
  const { career, awaitsFirstRun } = useSessionState(profile);
  const canEase = awaitsFirstRun && content.tuning.firstRun !== undefined && isOrdinary(setup) && !setup.notoriety;
  const [isEased, setEased] = useState(canEase);
  const history = useHistory();
  const paint = usePaint();
  const size = useSize();
  const { open, back } = useNavigation();
  const characters = [...content.characters.values()];
  const last = characters.findIndex(({ id }) => id === career.ladders[0]?.character);
  const [cursor, setCursor] = useCursor(characters.length, last);
  const [steps, setSteps] = useState<ReadonlyMap<string, number>>(new Map());
  const character = characters[cursor] as CharacterDef;
  const start = useMemo(
    () => createRun(content, { ...setup, seed: 'sample', character: character.id, notoriety: 0 }).state,
    [content, setup, character],
  );

  const top = highestNotoriety(content);
  const { opened, chosen } = ladderOf(career, character.id);
  const most = Math.min(top, Math.max(opened, setup.notoriety ?? 0));
  const step = Math.min(steps.get(character.id) ?? setup.notoriety ?? chosen, most);
  const climb = (by: number): void => setSteps(new Map(steps).set(character.id, clamp(step + by, 0, most)));

  const bare = characterDetail(content, character, start);
  const record = history ? [{ term: 'Record', text: recordText(content, history, character) }] : [];
  const detail = { ...bare, notes: [...(bare.notes ?? []), ...record] };
  const cards = groupCards(content, start.deck).map((group) => cardItem(content, paint, group));
  const inspect = (): void => {
    const relics = start.relics.map((id) => relicDetail(content, id));
    const details = [...twistDetails(content, { notoriety: step }), detail, ...relics];
    open(<Browser title="Inspect" items={[...details.map((it) => itemFor(it)), ...cards]} />);
  };

  const playSeed = (seed: string): void => {
    back();
    // A daily brings its own character and step.
    onPick(
      dailyOf(content, seed) ? { seed, notoriety: undefined } : { seed, character: character.id, notoriety: step },
    );
  };
  const askForSeed = (): void => open(<SeedScreen player={character.name} onSeed={playSeed} />);

  const body = bodyOf(size);
  const tile = tileSizeFor(size, 'cards');
  const isWide = top > 0 && body.width >= LIST_WIDTH + 2 * (WORDS.width + 3);
  // The words at their longest must fit, so that the line-up stays as the player climbs.
  const wordRows = WORDS.height + (isWide ? 2 : 0);
  const canLineUp = characters.length * LINE_UP.narrowest <= body.width;
  const stageRows = body.height >= wordRows + LINE_UP.large ? LINE_UP.large : LINE_UP.small;
  const { portraits, middle, deck } = divide({ ...body, height: body.height + 1 }, 'rows', {
    portraits: { art: canLineUp ? stageRows : undefined, grows: canLineUp && isWide ? 3 : 0 },
    gap: { frames: 1 },
    middle: { needs: wordRows, grows: Infinity },
    below: { frames: isWide ? 1 : 0 },
    deck: { art: cards.length * tile.width <= body.width ? tile.height : undefined },
  });
  const { side, rule, main } = divide(middle, 'columns', {
    side: { needs: LIST_WIDTH },
    rule: { needs: 3 },
    main: { grows: Infinity },
  });
  const { list, picture } = divide(side, 'rows', {
    list: { needs: characters.length + 1 },
    picture: { grows: Infinity },
  });
  // Under the list stands the character, or its relic if it is in the line-up already.
  const relic = content.relics.get(start.relics[0] ?? '');
  const emblem = portraits.has.art ? relic : character;
  const emblemSize = emblem && sizeToFit(emblem, picture.width, picture.height - 1);
  const stance = { x: picture.x + picture.width / 2, ground: picture.y + 1, size: emblemSize };
  const wordsWidth = isWide ? Math.floor(main.width * 0.45) : main.width;
  const airy = detailLines(paint, detail, wordsWidth, true);
  const room = main.height - (isWide || top === 0 ? 0 : 2 * FEWEST_LADDER_ROWS + 2 * step);
  const lines = airy.length <= room ? airy : detailLines(paint, detail, wordsWidth, false);
  const { words, ladder } = divide(main, isWide ? 'columns' : 'rows', {
    words: { information: isWide ? wordsWidth : lines.length },
    gap: { frames: isWide ? 3 : 1 },
    ladder: { needs: top > 0 || canEase ? FEWEST_LADDER_ROWS : 0, grows: Infinity },
  });

  // The first click or digit only selects, since the step is chosen for each character.
  const items = characters.map(({ id, name }, index) => ({
    label: name,
    choose: () => index === cursor && onPick({ character: id, notoriety: step, ...(isEased && { eased: true }) }),
  }));
  const climbing: Binding = {
    keys: ['left', 'right'],
    hint: most > 0 ? ['←→', 'Notoriety'] : undefined,
    run: (key) => climb(key === 'right' ? 1 : -1),
  };
  const easing: Binding = {
    keys: ['g'],
    hint: ['G', isEased ? 'no gentle start' : 'gentle start'],
    run: () => setEased(!isEased),
  };
  useParts(() => [
    { name: 'who to play', about: 'Each has cards of its own. The first is the plainest.', area: list },
    { name: 'how it starts', about: 'Its HP, gold, relic and deck, and your record with it.', area: words },
    top > 0 && !isEased && { name: 'difficulty', about: 'Each win opens one more step of Notoriety.', area: ladder },
  ]);
  return (
    <Page
      title="Choose a character"
      keys={[
        ...menuKeys('begin'),
        climbing,
        ...(canEase ? [easing] : []),
        { keys: ['s'], hint: ['S', 'seed'], run: askForSeed },
        { keys: ['i'], hint: ['I', 'inspect'], run: inspect },
      ]}
    >
      {portraits.has.art && <LineUp area={portraits} characters={characters} cursor={cursor} onClick={setCursor} />}
      <Menu area={list} items={items} cursor={cursor} onCursor={setCursor} />
      {emblem && emblemSize && (
        <Draw>
          {(surface) =>
            drawFigure(surface, emblem, { ...stance, ground: stance.ground + figureRect(emblem, stance).height })
          }
        </Draw>
      )}
      <Print x={rule.x + 1} y={rule.y} lines={Array(rule.height).fill(paint.faint('│'))} />
      <Print x={words.x} y={words.y} lines={withMore(lines, words.height, 'I')} />
      <Spoken lines={() => spokenDetail(detail)} />
      {isEased && (
        <Prose x={ladder.x} y={ladder.y} lines={wrapAll(EASING, ladder.width).map((line) => paint.green(line))} />
      )}
      {top > 0 && !isEased && <Ladder area={ladder} step={step} opened={opened} most={most} onClimb={climb} />}
      <Gallery area={within(deck, cards.length * tile.width, Infinity)} items={cards} kind="cards" onClick={inspect} />
    </Page>
  );
}
