import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { type Content, playedAs, plural } from '../../../engine/index.ts';
import type { BoardEntry, Community } from '../../community.ts';
import { Browser } from '../../details/browser.tsx';
import type { Detail } from '../../details/detail.ts';
import { sitterNamed } from '../../details/portrait.tsx';
import { useCommunity } from '../../game/use-community.ts';
import { usePlayer } from '../../hooks/use-session.ts';
import { usePaint } from '../../theme/theme.ts';
import { useNavigation } from '../../widgets/layers.tsx';
import { Page } from '../../widgets/page.tsx';
import { Prose } from '../../widgets/print.tsx';
import { Message } from '../../widgets/prompt.tsx';
import { recordDetail } from '../history.tsx';
import { ReplayScreen } from '../replay.tsx';
import { CLOSED_TO_GUESTS, SpoilerPrompt } from './spoiler-prompt.tsx';
import { usePolled } from './use-polled.ts';

const SPOILER = 'How it went is hidden until you have finished your own attempt.';

function titleOf(daily: string | null, today: string): string {
  if (daily === null) return 'Best of all time';
  return daily === today ? "Today's daily" : `The daily of ${daily.slice(-10)}`;
}

function entryDetail(
  content: Content,
  { name, score, record }: BoardEntry,
  place: number,
  hiddenBecause: string | null,
): Detail {
  const { title, kind, text, ...rest } = recordDetail(record, false);
  const heading = { title: name, kind: `place ${place}, ${plural(score, 'point')}` };
  return hiddenBecause
    ? { ...heading, text: hiddenBecause }
    : {
        ...rest,
        ...heading,
        ...sitterNamed(content, playedAs(content, record), record.dungeon),
        text: `${title}. ${text} ${kind}.`,
      };
}

function EntryReplay({ id, daily }: { readonly id: string; readonly daily: string | null }): ReactNode {
  const { openReplay, wouldSpoil } = useCommunity();
  const [spoiler, setSpoiler] = useState(() => (daily !== null && wouldSpoil(daily) ? daily : null));
  const [opened, setOpened] = useState<Awaited<ReturnType<Community['openReplay']>>>();
  useEffect(() => {
    if (!spoiler) void openReplay(id).then(setOpened);
  }, [openReplay, id, spoiler]);

  if (spoiler) return <SpoilerPrompt daily={spoiler} onForfeit={() => setSpoiler(null)} />;
  if (!opened) {
    return (
      <Page title="Replay">
        <Prose x={1} y={2} lines={['Checking the replay.']} />
      </Page>
    );
  }
  return 'replay' in opened ? (
    <ReplayScreen replay={opened.replay} />
  ) : (
    <Message title="No replay" text={opened.problem} />
  );
}

const keyOf = ({ id, name }: BoardEntry): string => `${id} ${name}`;

function Board({ daily, onNext }: { readonly daily: string | null; onNext(): void }): ReactNode {
  const { board, wouldSpoil, couldBeRankedIn } = useCommunity();
  const { profile } = usePlayer();
  const paint = usePaint();
  const { open } = useNavigation();
  const entries = usePolled(
    useCallback(() => board(daily), [board, daily]),
    keyOf,
  );
  const isHidden = daily !== null && wouldSpoil(daily);
  const hiddenBecause = isHidden ? (couldBeRankedIn(daily) ? SPOILER : CLOSED_TO_GUESTS) : null;
  const own = entries.findIndex(({ isOwn }) => isOwn);
  return (
    <Browser
      title={titleOf(daily, profile.dailySeed())}
      aside={own >= 0 ? `You are number ${own + 1} of ${entries.length}` : plural(entries.length, 'player')}
      items={entries.map((entry, index) => ({
        label: entry.isOwn ? paint.gold(entry.name) : entry.name,
        aside: String(entry.score),
        detail: () => entryDetail(profile.content, entry, index + 1, hiddenBecause),
        choose: () => open(<EntryReplay id={entry.id} daily={daily} />),
      }))}
      initial={Math.max(0, own)}
      tiles="figures"
      verb="replay"
      whenEmpty={`Nobody is here yet. ${daily ? "A key's first attempt" : "Each key's best run"} is ranked. Guests are not.`}
      keys={[{ keys: ['v'], hint: ['V', 'next board'], run: onNext }]}
    />
  );
}

/** The server's best runs, each with its replay. */
export function Boards(): ReactNode {
  const [boards] = useState(useCommunity().boards);
  const [shown, setShown] = useState(0);
  return <Board key={shown} daily={boards[shown] ?? null} onNext={() => setShown((shown + 1) % boards.length)} />;
}
