import type { ReactNode } from 'react';
import { currentNode } from '../../engine/index.ts';
import { useGame } from '../game/game-context.ts';
import { useDungeon } from '../game/scenery.tsx';
import { bodyOf, useSize } from '../hooks/use-size.ts';
import { centre } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { useNavigation } from '../widgets/layers.tsx';
import { Page } from '../widgets/page.tsx';
import { Print, Spoken } from '../widgets/print.tsx';
import { legend, MapPicture } from './map-picture.tsx';
import { spokenRoutes } from './routes.ts';
import { sightings, spokenNotables } from './sightings.ts';

/** The map, to look at from inside a room. */
export function MapViewer(): ReactNode {
  const game = useGame();
  const { view } = game;
  const paint = usePaint();
  const { back } = useNavigation();
  const body = bodyOf(useSize());
  const here = currentNode(view.map);
  return (
    <Page title={useDungeon().name} aside={`floor ${view.floor}`} keys={[{ keys: ['m'], run: back }]}>
      <MapPicture area={{ ...body, height: body.height - 1 }} />
      <Print x={body.x} y={body.y + body.height - 1} lines={[centre(legend(paint, view.map), body.width)]} />
      <Spoken lines={() => [...spokenNotables(game, sightings(game)), ...spokenRoutes(view.map, here ? [here] : [])]} />
    </Page>
  );
}
