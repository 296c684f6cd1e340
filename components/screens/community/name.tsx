import { type ReactNode, useState } from 'react';
import { MAX_NAME_COLUMNS } from '../../community.ts';
import { useCommunity, useCommunityState } from '../../game/use-community.ts';
import { bodyOf, useSize, within } from '../../hooks/use-size.ts';
import { isTypable, useTyping } from '../../hooks/use-typing.ts';
import { boxed, padRows, widthOf, wrap } from '../../theme/text.ts';
import { usePaint } from '../../theme/theme.ts';
import { useNavigation } from '../../widgets/layers.tsx';
import { Page } from '../../widgets/page.tsx';
import { Cursor, Print, SELECTED, Spoken } from '../../widgets/print.tsx';

const BOX = { width: 60, height: 10 };
const FIELD_ROW = 3;
const TOO_LONG = `A name is at most ${MAX_NAME_COLUMNS} columns wide.`;

export function NameScreen(): ReactNode {
  const { rename } = useCommunity();
  const name = useCommunityState('name') ?? '';
  const paint = usePaint();
  const { back } = useNavigation();
  const [draft, setDraft] = useState('');
  const [refusal, refuse] = useState<string | null>(null);

  const submit = (): void => {
    const reason = rename(draft);
    if (reason) refuse(reason);
    else back();
  };
  const edit = (text: string): void => {
    const fits = widthOf(text) <= MAX_NAME_COLUMNS && text.length <= 2 * MAX_NAME_COLUMNS;
    refuse(fits ? null : TOO_LONG);
    if (fits) setDraft(text);
  };
  const append = (text: string): void => {
    if (isTypable(text)) edit((draft + text).normalize('NFC'));
    else refuse('A name cannot hold that character.');
  };
  useTyping({ text: draft, onAppend: append, onErase: edit, onEnter: submit });

  const { x, y, width, height } = within(bodyOf(useSize()), BOX.width, BOX.height);
  const ask = `Type a new one, of up to ${MAX_NAME_COLUMNS} letters and digits.`;
  const lines = [
    ...padRows([`Your name is ${paint.bold(name)}`, paint.grey(ask)], FIELD_ROW),
    `${paint.gold('▸')} ${paint.bold(draft)}${paint.grey('█')}`,
    '',
    ...(refusal ? wrap(paint.orange(refusal), width - 4) : []),
  ];
  // Space also counts as Enter in a list of keys, so this one is listed under another name.
  const save = { keys: ['submit'], hint: ['Enter', 'save'], run: submit } as const;
  return (
    <Page title="Your name" keys={[save, { keys: [], hint: ['Backspace', 'delete'] }]}>
      <Print x={x} y={y} lines={boxed('', padRows(lines, height - 2), width, paint.gold)} />
      <Cursor x={x + 2} y={y + 1 + FIELD_ROW} />
      <Spoken lines={() => [`Your name is ${name}`, ask, refusal, `${SELECTED}New name: ${draft}`]} />
    </Page>
  );
}
