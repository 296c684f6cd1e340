import { type ReactNode, useEffect, useState } from 'react';
import { capitalise, clock, plural, type RunRecord } from '../../engine/index.ts';
import { Browser } from '../details/browser.tsx';
import type { Detail } from '../details/detail.ts';
import { usePlayer } from '../hooks/use-session.ts';
import { wrapAll } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { useOpenWhenReady } from '../widgets/layers.tsx';
import type { Panel } from '../widgets/panels.ts';
import { Message } from '../widgets/prompt.tsx';
import { ReplayScreen } from './spectate.tsx';

const RESULT_COLOURS = { victory: 'green', defeat: 'red', abandoned: 'grey' } as const;

function counted(names: readonly string[]): string {
  const entries = [...new Set(names)]
    .sort()
    .map((name) => ({ name, count: names.filter((other) => other === name).length }));
  return entries.map(({ name, count }) => (count > 1 ? `${name} x${count}` : name)).join(', ') || 'None';
}

export function recordDetail(record: RunRecord, canExport: boolean): Detail {
  const { id, result, cause, dungeon, floor, seed, deck, relics, packs, elapsedMs, endedAt } = record;
  return {
    title: capitalise(result),
    kind: `${endedAt.slice(0, 16).replace('T', ' ')} UTC, ${clock(elapsedMs)} played`,
    text: `${cause ? `Slain by ${cause}` : 'Ended'} on floor ${floor} of ${dungeon}.`,
    notes: [
      ...(packs.length > 0 ? [{ term: 'Modded', text: `Rules changed by ${packs.join(', ')}.` }] : []),
      ...(record.character ? [{ term: 'Character', text: record.character }] : []),
      { term: 'Seed', text: seed },
      { term: 'Deck', text: `${counted(deck)}.` },
      { term: 'Relics', text: `${counted(relics)}.` },
      ...(canExport ? [{ term: 'Share', text: `grudgekeep export ${id} run.json` }] : []),
    ],
  };
}

function totalsPanel(records: readonly RunRecord[]): Panel {
  const wins = records.filter(({ result }) => result === 'victory').map(({ elapsedMs }) => elapsedMs);
  const causes = records.flatMap(({ cause }) => cause ?? []);
  const played = records.reduce((sum, { elapsedMs }) => sum + elapsedMs, 0);
  const totals = [
    `${wins.length} won of ${plural(records.length, 'run')}, in ${clock(played)} of play.`,
    ...(wins.length > 0 ? [`The quickest win took ${clock(Math.min(...wins))}.`] : []),
  ];
  const fuller = causes.length > 0 ? [...totals, `Slain by ${counted(causes)}.`] : totals;
  return { title: 'In all', wordings: (width) => [wrapAll(fuller, width), wrapAll(totals, width)] };
}

export function History(): ReactNode {
  const { profile } = usePlayer();
  const paint = usePaint();
  const open = useOpenWhenReady();
  const [records, setRecords] = useState<readonly RunRecord[]>();
  useEffect(() => {
    void profile.history().then(setRecords);
  }, [profile]);

  const replay = async (id: string): Promise<ReactNode> => {
    const opened = await profile.openReplay(id);
    return 'replay' in opened ? (
      <ReplayScreen replay={opened.replay} />
    ) : (
      <Message title="No replay" text={opened.problem} />
    );
  };
  const items = (records ?? []).map((record) => ({
    label: record.packs.join(', ') || record.endedAt.slice(0, 10),
    aside: paint[RESULT_COLOURS[record.result]](record.result),
    detail: () => recordDetail(record, profile.canExport),
    choose: () => open(replay(record.id)),
  }));
  return (
    <Browser
      title="History"
      aside={records ? plural(records.length, 'run') : ''}
      items={items}
      panels={records?.length ? [totalsPanel(records)] : []}
      verb="replay"
      whenEmpty={records ? 'No run has ended yet.' : ''}
    />
  );
}
