import { type ReactNode, useContext, useState } from 'react';
import {
  type Daily,
  dailyOf,
  isCountedDaily,
  isModded,
  lookUp,
  type RunRecord,
  sentences,
} from '../../engine/index.ts';
import { CommunityContext } from '../community.ts';
import { Poster } from '../details/poster.tsx';
import { pointsText } from '../details/score.ts';
import { twistNote } from '../details/twists.ts';
import { usePlayer, useSessionState } from '../hooks/use-session.ts';
import { useHistory } from '../profile/use-history.ts';
import { usePaint } from '../theme/theme.ts';
import { useNavigation } from '../widgets/layers.tsx';
import { NewRun, SavedGame } from './games.tsx';

const OUTCOMES = { victory: 'won', defeat: 'lost', abandoned: 'was abandoned' } as const;

function attemptText(record: RunRecord | undefined): string {
  const score = record?.score ? `, and scored ${pointsText(record.score.total)}` : '';
  return record ? `Your first attempt ${OUTCOMES[record.result]}${score}.` : 'You have had your first attempt.';
}

function DailyPage({ seed, daily }: { readonly seed: string; readonly daily: Daily }): ReactNode {
  const { profile } = usePlayer();
  const { content } = profile;
  const { career, run, ranking } = useSessionState(profile);
  const history = useHistory();
  const community = useContext(CommunityContext);
  const paint = usePaint();
  const { back, replace } = useNavigation();
  const character = content.characters.get(daily.character ?? '');
  const isUnderWay = run?.ending === null && run.rules.daily === daily.date && ranking === 'daily';
  // A server's pack is everyone's, so its board ranks a first attempt that a profile counts as practice.
  const isForBoard = !career.dailies.includes(daily.date) && community?.couldBeRankedIn(seed);
  const counts = isForBoard || isCountedDaily(content, career, { seed });

  const standing = (): string => {
    if (counts) return 'Your first attempt is the one that counts, even if you abandon it.';
    if (isUnderWay) return 'Your first attempt is under way. Starting again abandons it, and is practice.';
    if (isModded(content) && !career.dailies.includes(daily.date)) {
      return 'A pack has changed the rules, so this is practice, and it uses up your first attempt.';
    }
    const first = history?.find((record) => record.daily?.date === daily.date && !record.daily.isPractice);
    return `${attemptText(first)} Any more are practice.`;
  };
  const board = community?.features.boards && `This attempt ${isForBoard ? 'goes' : 'does not go'} on the board.`;
  const twists = daily.twists
    .map((id) => twistNote(content, lookUp(content.twists, id)))
    .map(({ term, text }) => `${paint.gold(`${term}:`)} ${text}`);
  const who = sentences([`${daily.date}.`, character && `Everyone plays as ${paint.bold(character.name)}.`]);
  const items = [
    ...(isUnderWay ? [{ label: 'Continue', choose: () => replace(<SavedGame />) }] : []),
    { label: counts ? 'Begin' : 'Practise', choose: () => replace(<NewRun setup={{ seed }} />) },
    { label: 'Not now', choose: back },
  ];
  const text = [who, '', ...twists, '', sentences([standing(), !isUnderWay && board])].join('\n');
  return <Poster title="Daily run" sitter={{ picture: character }} text={text} items={items} />;
}

/** Shows what today holds before it is begun, since beginning it is the attempt. */
export function DailyRun(): ReactNode {
  const { profile } = usePlayer();
  const [seed] = useState(profile.dailySeed);
  const daily = dailyOf(profile.content, seed);
  return daily ? <DailyPage seed={seed} daily={daily} /> : <NewRun setup={{ seed }} />;
}
