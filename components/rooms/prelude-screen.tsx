import type { ReactNode } from 'react';
import { lookUp, type ScriptedFloor, scriptOf } from '../../engine/index.ts';
import { type Game, useGame } from '../game/game-context.ts';
import { openRooms } from '../map/routes.ts';
import type { Figure } from '../widgets/figure.ts';
import { StoryRoom } from './story-room.tsx';

/** The next floor, if it has a page that leads to it and nothing else is left to do on this one. */
export function floorWithPrelude(game: Game): ScriptedFloor | undefined {
  const { screen, chance, dungeon, floor } = game.view;
  const isBetweenRooms = screen === 'map' || screen === 'reward' || (chance?.result && !chance.result.fight);
  const next = isBetweenRooms ? scriptOf(game, dungeon)?.[floor] : undefined;
  return next?.prelude && next;
}

function occupantOf({ content }: Game, { encounter, event }: ScriptedFloor): Figure | undefined {
  if (encounter) return content.enemies.get(lookUp(content.encounters, encounter).enemies[0] ?? '');
  return content.events.get(event ?? '');
}

/** It stands in for the spoils and the map, so that a newcomer goes from one idea to the next. */
export function PreludeScreen({ floor }: { readonly floor: ScriptedFloor }): ReactNode {
  const game = useGame();
  const { view, session, act } = game;
  const goOn = (): void => {
    if (view.screen !== 'map') act({ type: 'leave' });
    const { map = view.map } = session.snapshot().run ?? {};
    const [room] = openRooms(map);
    if (room) act({ type: 'enterNode', node: room.id });
  };
  return (
    <StoryRoom
      title={floor.prelude?.title ?? ''}
      picture={occupantOf(game, floor)}
      paragraphs={floor.prelude?.text.flatMap((paragraph) => ['', paragraph]).slice(1) ?? []}
      items={[{ label: floor.encounter ? 'Fight' : 'Go on', choose: goOn }]}
      isNumbered={false}
    />
  );
}
