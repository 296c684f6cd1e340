import { useInput, usePaste } from 'ink';
import { createContext, useContext, useEffect } from 'react';
import { ListeningContext } from './use-keys.ts';

/** Says that letters are being typed, so that Q does not quit. */
export const TypingContext = createContext<(isTyping: boolean) => void>(() => {});

/** What can be drawn safely, from left to right. */
const TYPABLE = /^[^\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u0590-\u08ff\ufb1d-\ufeff]*$/u;

export const isTypable = (text: string): boolean => TYPABLE.test(text);

interface Field {
  readonly text: string;
  /** While false, the keys are the game's. A paste is heard even so. */
  readonly isOpen?: boolean;
  readonly onAppend: (typed: string) => void;
  /** Gets what is left after Backspace or Ctrl+U. */
  readonly onErase: (text: string) => void;
  readonly onEnter: () => void;
  /** For the arrows Up and Down, but not for J and K. */
  readonly onStep?: (by: number) => void;
}

/** A line of text, as it was typed or pasted. `?` is left to open the help. */
export function useTyping({ text, isOpen = true, onAppend, onErase, onEnter, onStep }: Field): void {
  const isListening = useContext(ListeningContext);
  const setTyping = useContext(TypingContext);
  const isActive = isListening && isOpen;
  useEffect(() => {
    if (!isActive) return undefined;
    setTyping(true);
    return () => setTyping(false);
  }, [setTyping, isActive]);

  // Copied text often brings a line ending or a byte order mark with it.
  usePaste((pasted) => onAppend(pasted.trim().replace(/\s+/g, ' ')), { isActive: isListening });
  useInput(
    (input, key) => {
      if (key.return) onEnter();
      else if (key.upArrow || key.downArrow) onStep?.(key.upArrow ? -1 : 1);
      else if (key.backspace || key.delete) onErase([...text].slice(0, -1).join(''));
      else if (key.ctrl && input === 'u') onErase('');
      else if (!(key.ctrl || key.escape || key.tab || input === '' || input === '?')) onAppend(input);
    },
    { isActive },
  );
}
