import { createContext, type ReactNode, useContext } from 'react';
import type { Binding } from '../hooks/use-keys.ts';
import { PartsContext } from '../hooks/use-parts.ts';
import { useSize } from '../hooks/use-size.ts';
import { Draw } from '../surface/index.ts';
import { repeat, spread, widthOf } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { Guide } from './guide.tsx';
import { KeyLine } from './key-line.tsx';
import { useNavigation } from './layers.tsx';
import { Print, Spoken } from './print.tsx';
import { Strip } from './strip.tsx';

/** Opens the help. It is passed down, since the help is itself a page. */
export const HelpContext = createContext<ReactNode>(null);

/** A screen that names its parts gets a guide to them first. */
export function useHelpKey(): Binding {
  const { open, overlay } = useNavigation();
  const help = useContext(HelpContext);
  const sources = useContext(PartsContext);
  const run = (): void => (sources?.size ? overlay(<Guide sources={sources} help={help} />) : open(help));
  return { keys: ['?'], hint: ['?', 'help'], run };
}

interface PageProps {
  readonly title: string;
  readonly aside?: string | undefined;
  readonly keys?: readonly Binding[] | undefined;
  readonly children: ReactNode;
}

/** A screen opened over another: a title, and Esc to go back. */
export function Page({ title, aside = '', keys = [], children }: PageProps): ReactNode {
  const { columns } = useSize();
  const paint = usePaint();
  const { back } = useNavigation();
  const help = useHelpKey();
  const corner = widthOf(title + aside) + 4 <= columns ? paint.grey(aside) : '';
  return (
    <>
      <Strip y={0} />
      <Print x={1} y={0} lines={[spread(paint.bold(paint.gold(title)), corner, columns - 2)]} />
      <Draw>{(surface) => surface.text(0, 1, repeat('─', columns), { fg: 'faint', ifBare: true })}</Draw>
      <Spoken lines={() => [`${title}.`, aside]} />
      {children}
      <KeyLine bindings={[...keys, { keys: ['escape'], hint: ['Esc', 'back'], run: back }, help]} />
    </>
  );
}
