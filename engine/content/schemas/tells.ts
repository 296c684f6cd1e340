export const TELL_IDS = [
  'aggressive',
  'undefended',
  'flurry',
  'burst',
  'mending',
  'digging',
  'hesitant',
  'predictable',
  'hexer',
  'heavyHitter',
  'faltering',
] as const;
export type TellId = (typeof TELL_IDS)[number];
