import { useInput, usePaste } from 'ink';
import { createContext, type ReactNode, useContext, useEffect, useState } from 'react';
import { MAX_NAME_COLUMNS } from '../../community.ts';
import { useCommunity, useCommunityState } from '../../game/use-community.ts';
import { ListeningContext } from '../../hooks/use-keys.ts';
import { bodyOf, useSize, within } from '../../hooks/use-size.ts';
import { boxed, padRows, widthOf, wrap } from '../../theme/text.ts';
import { usePaint } from '../../theme/theme.ts';
import { useNavigation } from '../../widgets/layers.tsx';
import { Page } from '../../widgets/page.tsx';
import { Cursor, Print, SELECTED, Spoken } from '../../widgets/print.tsx';

const BOX = { width: 60, height: 10 };
const FIELD_ROW = 3;
const TOO_LONG = `A name is at most ${MAX_NAME_COLUMNS} columns wide.`;
/** What can be drawn safely, from left to right, before the server has judged it. */
const TYPABLE = /^[^\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u0590-\u08ff\ufb1d-\ufeff]*$/u;

/** Says that letters are being typed, so that Q does not quit. */
export const TypingContext = createContext<(isTyping: boolean) => void>(() => {});

export function NameScreen(): ReactNode {
  const { rename } = useCommunity();
  const name = useCommunityState('name') ?? '';
  const paint = usePaint();
  const { back } = useNavigation();
  const isListening = useContext(ListeningContext);
  const setTyping = useContext(TypingContext);
  const [draft, setDraft] = useState('');
  const [refusal, refuse] = useState<string | null>(null);
  useEffect(() => {
    setTyping(isListening);
    return () => setTyping(false);
  }, [setTyping, isListening]);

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
    if (TYPABLE.test(text)) edit((draft + text).normalize('NFC'));
    else refuse('A name cannot hold that character.');
  };
  // A copied name often brings a line ending or a byte order mark with it.
  usePaste((text) => append(text.trim().replace(/\s+/g, ' ')), { isActive: isListening });
  useInput(
    (input, key) => {
      if (key.return) submit();
      else if (key.backspace || key.delete) edit([...draft].slice(0, -1).join(''));
      else if (key.ctrl && input === 'u') edit('');
      else if (key.ctrl || key.escape || key.tab || input === '' || input === '?') return;
      else append(input);
    },
    { isActive: isListening },
  );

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
