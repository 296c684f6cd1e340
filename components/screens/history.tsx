import { type ReactNode, useMemo } from 'react';
import {
  type Content,
  capitalise,
  clock,
  listed,
  memoize,
  playedAs,
  plural,
  type RunRecord,
  sentences,
} from '../../engine/index.ts';
import { Browser } from '../details/browser.tsx';
import type { Detail, Note } from '../details/detail.ts';
import { Gallery } from '../details/gallery.tsx';
import { sitterNamed } from '../details/portrait.tsx';
import { pointsText, scoreItem } from '../details/score.ts';
import { cardDetail } from '../details/things.ts';
import { tileSizeFor } from '../details/tiles.ts';
import { DossierPage } from '../dossier/dossier-page.tsx';
import { usePlayer } from '../hooks/use-session.ts';
import { type Rect, useSize } from '../hooks/use-size.ts';
import { Statistics, statisticsPanels } from '../profile/statistics.tsx';
import { useHistory } from '../profile/use-history.ts';
import { sideBySide } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { useNavigation, useOpenWhenReady } from '../widgets/layers.tsx';
import { type Panel, stackPanels } from '../widgets/panels.ts';
import { Print } from '../widgets/print.tsx';
import { Message } from '../widgets/prompt.tsx';
import { divide } from '../widgets/regions.ts';
import { ReplayScreen } from './replay.tsx';

const RESULT_COLOURS = { victory: 'green', defeat: 'red', abandoned: 'grey' } as const;
const NARROWEST_PANEL = 42;
const FEWEST_PANEL_ROWS = 14;

const withCounts = (names: readonly string[]): { name: string; count: number }[] =>
  [...new Set(names)].sort().map((name) => ({ name, count: names.filter((other) => other === name).length }));

const counted = (names: readonly string[]): string =>
  withCounts(names)
    .map(({ name, count }) => (count > 1 ? `${name} x${count}` : name))
    .join(', ') || 'None';

function setupNotes({ packs, character, notoriety, daily, twists, isMatch }: RunRecord): Note[] {
  const attempt = daily && `${daily.date}, ${daily.isPractice ? 'practice' : 'the attempt that counts'}.`;
  return [
    { term: 'Modded', text: packs.length > 0 ? `Rules changed by ${packs.join(', ')}.` : '' },
    { term: 'Character', text: sentences([character, Boolean(notoriety) && `at Notoriety ${notoriety}`]) },
    { term: 'Match', text: isMatch ? 'A race, which your statistics leave out.' : '' },
    { term: 'Daily', text: attempt ?? '' },
    { term: 'Twists', text: twists?.length ? `${listed(twists)}.` : '' },
  ];
}

export function recordDetail(record: RunRecord, canExport: boolean): Detail {
  const { id, result, cause, dungeon, floor, seed, deck, relics, known, score, elapsedMs, endedAt } = record;
  const items = score?.lines.map((line) => `${scoreItem(line)} ${pointsText(line.points)}`).join(', ');
  const notes = [
    ...setupNotes(record),
    { term: 'Score', text: score ? sentences([`${pointsText(score.total)}.`, items && `${items}.`]) : '' },
    { term: 'Known for', text: known ? `${listed(known)}${record.reputation ? `: ${record.reputation}` : ''}.` : '' },
    { term: 'Seed', text: seed },
    { term: 'Deck', text: `${counted(deck)}.` },
    { term: 'Stamps', text: record.stamps ? `${counted(record.stamps)}.` : '' },
    { term: 'Relics', text: `${counted(relics)}.` },
    { term: 'Share', text: canExport ? `grudgekeep export ${id} run.json` : '' },
  ];
  return {
    title: capitalise(result),
    kind: `${endedAt.slice(0, 16).replace('T', ' ')} UTC, ${clock(elapsedMs)} played`,
    text: `${cause ? `Slain by ${cause}` : 'Ended'} on floor ${floor} of ${dungeon}.`,
    notes: notes.filter(({ text }) => text),
  };
}

/** A record keeps names, so its cards are drawn as today's cards of those names. */
const cardsByName = memoize(
  ({ cards, upgradedCards }: Content) =>
    new Map([...cards.values(), ...upgradedCards.values()].map((card) => [card.name, card])),
);

interface ShowcaseProps {
  readonly area: Rect;
  readonly record: RunRecord;
  readonly panels: readonly Panel[];
}

/** For a wide window: the selected run's deck, over the statistics. */
function Showcase({ area, record, panels }: ShowcaseProps): ReactNode {
  const { content } = usePlayer().profile;
  const paint = usePaint();
  const tile = tileSizeFor(useSize(), 'cards');
  const items = withCounts(record.packs.length > 0 ? [] : record.deck).flatMap(({ name, count }) => {
    const card = cardsByName(content).get(name);
    return card ? [{ copies: count, detail: () => cardDetail(content, card) }] : [];
  });
  const cardRows = Math.min(
    Math.ceil((items.length > 0 ? record.deck.length : 0) / Math.max(1, Math.floor(area.width / tile.width))),
    Math.floor(Math.max(0, area.height - FEWEST_PANEL_ROWS) / tile.height),
  );
  const { deck, figures } = divide(area, 'rows', {
    deck: { needs: cardRows * tile.height },
    figures: { grows: Infinity },
  });
  const across = Math.max(1, Math.floor(area.width / NARROWEST_PANEL));
  const width = Math.floor(area.width / across);
  const columns = stackPanels(paint, panels, Array(across).fill([]), width, figures.height);
  return (
    <>
      <Gallery area={deck} items={items} kind="cards" />
      <Print x={figures.x} y={figures.y} lines={sideBySide(columns, width, '')} />
    </>
  );
}

export function History(): ReactNode {
  const { profile } = usePlayer();
  const { content } = profile;
  const paint = usePaint();
  const { open } = useNavigation();
  const openWhenReady = useOpenWhenReady();
  const history = useHistory();
  const records = history ?? [];
  const panels = useMemo(() => statisticsPanels(content, paint, history ?? []), [content, paint, history]);

  const replay = async (id: string): Promise<ReactNode> => {
    const opened = await profile.openReplay(id);
    return 'replay' in opened ? (
      <ReplayScreen replay={opened.replay} />
    ) : (
      <Message title="No replay" text={opened.problem} />
    );
  };
  const items = records.map((record) => ({
    label: record.packs.join(', ') || record.endedAt.slice(0, 10),
    aside: paint[RESULT_COLOURS[record.result]](record.result),
    detail: () => ({
      ...recordDetail(record, profile.canExport),
      ...sitterNamed(content, playedAs(content, record), record.dungeon),
    }),
    choose: () => openWhenReady(replay(record.id)),
    keys: [{ keys: ['d'], hint: ['D', 'dossier'] as const, run: () => open(<DossierPage record={record} />) }],
  }));
  return (
    <Browser
      title="History"
      aside={history ? plural(records.length, 'run') : ''}
      items={items}
      tiles="figures"
      panels={records.length > 0 ? panels.slice(0, 1) : []}
      beside={(area, cursor) =>
        records[cursor] && <Showcase area={area} record={records[cursor]} panels={panels.slice(1)} />
      }
      verb="replay"
      whenEmpty={history ? 'No run has ended yet.' : ''}
      keys={
        history ? [{ keys: ['s'], hint: ['S', 'statistics'], run: () => open(<Statistics history={history} />) }] : []
      }
    />
  );
}
