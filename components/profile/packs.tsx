import { type ReactNode, useEffect } from 'react';
import { plural } from '../../engine/index.ts';
import { Browser, type BrowserItem } from '../details/browser.tsx';
import { usePlayer, useSessionState } from '../hooks/use-session.ts';
import type { Session, ShelvedPack } from '../session.ts';
import { usePaint } from '../theme/theme.ts';
import { Message } from '../widgets/prompt.tsx';

const MOST_PROBLEMS_SHOWN = 20;

const isBroken = ({ problems }: ShelvedPack): boolean => problems.length > 0;

/** For the title's menu: how many packs a new run would have, unless one of them did not load. */
export function packsLabel(session: Session): string {
  const switchedOn = session.shelf()?.packs.filter(({ place }) => place !== null) ?? [];
  const broken = switchedOn.filter(isBroken).length;
  if (broken > 0) return `Packs: ${broken} broken`;
  return switchedOn.length > 0 ? `Packs: ${switchedOn.length} on` : 'Packs';
}

function standingOf({ place, problems }: ShelvedPack): string {
  if (place === null) return 'Switch it on for your next new run. A run in progress keeps its own rules.';
  if (problems.length > 0)
    return `It is left out of new runs. Mend ${plural(problems.length, 'problem')}, then press R.`;
  return `New runs have it${place > 1 ? ', over the packs that were switched on before it' : ''}.`;
}

export function PacksScreen(): ReactNode {
  const { profile } = usePlayer();
  const { packs: switchedOn = [] } = useSessionState(profile).settings;
  const paint = usePaint();
  useEffect(() => profile.reloadPacks(), [profile]);
  const { folder = '', packs = [] } = profile.shelf() ?? {};
  if (packs.length === 0) {
    const text = `A pack adds cards, enemies and more. Put its folder in ${folder}, and it will be listed here.`;
    return <Message title="Packs" text={text} />;
  }

  const items = packs.map((pack): BrowserItem => {
    const { id, title, description, place, problems } = pack;
    const state = place === null ? 'off' : isBroken(pack) ? 'broken' : 'on';
    const notes = [standingOf(pack), ...problems.slice(0, MOST_PROBLEMS_SHOWN)].map((text) => ({ text }));
    return {
      label: title,
      aside: paint[({ off: 'grey', broken: 'red', on: 'green' } as const)[state]](state),
      detail: () => ({ title, kind: 'pack', text: description, notes }),
      choose: () =>
        profile.changeSettings({ packs: place === null ? [...switchedOn, id] : switchedOn.filter((it) => it !== id) }),
    };
  });
  return (
    <Browser
      title="Packs"
      aside={folder}
      items={items}
      host={{}}
      verb="switch"
      keys={[{ keys: ['r'], hint: ['R', 'reload'], run: profile.reloadPacks }]}
    />
  );
}
