import { type ReactNode, useState } from 'react';
import { capitalise } from '../../engine/index.ts';
import { type PartSource, partsIn } from '../hooks/use-parts.ts';
import { Draw, mix, type Surface, TEXTURE, wrap } from '../surface/index.ts';
import { usePaint } from '../theme/theme.ts';
import { drawCallouts } from './callout.ts';
import { KeyLine } from './key-line.tsx';
import { useNavigation } from './layers.tsx';
import { Spoken } from './print.tsx';

interface GuideProps {
  readonly sources: ReadonlySet<PartSource>;
  /** The keys and rules. */
  readonly help: ReactNode;
}

/** Lies clear over a screen, and names its parts. */
export function Guide({ sources, help }: GuideProps): ReactNode {
  const paint = usePaint();
  const { back, replace } = useNavigation();
  const [steps, setSteps] = useState(0);
  const draw = (surface: Surface): void => {
    const parts = partsIn(sources);
    const selected = parts.at(steps % parts.length);
    const caption = wrap(
      `${paint.bold(paint.gold(capitalise(selected?.name ?? '')))}: ${selected?.about}`,
      surface.width - 2,
    );
    const foot = { x: 0, y: surface.height - 1 - caption.length, width: surface.width, height: caption.length + 1 };
    surface.recolour(({ fg, attributes }) => (attributes & TEXTURE ? { fg: mix(fg, 'night', 0.6) } : undefined));
    drawCallouts(surface.area({ ...foot, y: 0, height: surface.height - 2 }), parts, selected);
    surface.area(foot).fill({ bg: 'selection' });
    surface.text(1, foot.y, caption.join('\n'), { fg: 'bright' });
  };
  return (
    <>
      <Draw>{draw}</Draw>
      <Spoken
        lines={() => ['On this screen:', ...partsIn(sources).map(({ name, about }) => `${capitalise(name)}: ${about}`)]}
      />
      <KeyLine
        bindings={[
          {
            keys: ['left', 'right', 'up', 'down'],
            hint: ['←→', 'what is this?'],
            run: (key) => setSteps(steps + (key === 'left' || key === 'up' ? -1 : 1)),
          },
          { keys: ['escape'], hint: ['Esc', 'back'], run: back },
          { keys: ['enter'], run: () => replace(help) },
          { keys: ['?'], hint: ['?', 'keys and rules'], run: () => replace(help) },
        ]}
      />
    </>
  );
}
