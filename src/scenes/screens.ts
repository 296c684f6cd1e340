/** The screens of a run: the view's own, and the chance screens that are no event. */
const RUN_SCREENS = [
  'map',
  'battle',
  'pick',
  'reward',
  'chance',
  'shop',
  'rest',
  'treasure',
  'victory',
  'defeat',
  'bargain',
  'parley',
  'fork',
  'perk',
  'cover',
] as const;

/** The pages that a key opens over a battle. */
export const BATTLE_PAGE_KEYS = {
  deck: 'd',
  piles: 'v',
  log: 'g',
  inspect: 'i',
  potions: 'p',
  file: 'f',
  chart: 'm',
  pause: 'escape',
} as const;

/** The pages that need no run. */
const PROFILE_PAGES = [
  'title',
  'characters',
  'daily',
  'watch',
  'grudges',
  'achievements',
  'compendium',
  'history',
  'statistics',
  'settings',
  'packs',
  'help',
  'art',
] as const;

type BattlePage = keyof typeof BATTLE_PAGE_KEYS;
type ProfilePage = (typeof PROFILE_PAGES)[number];
export type Screen = (typeof RUN_SCREENS)[number] | BattlePage | ProfilePage;

const BATTLE_PAGES = Object.keys(BATTLE_PAGE_KEYS) as BattlePage[];
export const SCREENS: readonly Screen[] = [...RUN_SCREENS, ...BATTLE_PAGES, ...PROFILE_PAGES];

export const isBattlePage = (screen: Screen): screen is BattlePage => screen in BATTLE_PAGE_KEYS;
export const isProfilePage = (screen: Screen): screen is ProfilePage => PROFILE_PAGES.some((page) => page === screen);

const IN_BATTLE: readonly Screen[] = ['battle', ...BATTLE_PAGES];
const IN_RUN: readonly Screen[] = [...RUN_SCREENS, ...BATTLE_PAGES];
const AFTER_FIGHT: readonly Screen[] = ['reward', 'victory', 'defeat'];

const suiting = (screens: readonly Screen[], fields: string): [string, readonly Screen[]][] =>
  fields.split(' ').map((field) => [field, screens]);
const inRunBut = (screen: Screen): Screen[] => IN_RUN.filter((other) => other !== screen);

/** The screens that a field suits. One that is not here suits them all. */
export const SUITED_SCREENS: ReadonlyMap<string, readonly Screen[]> = new Map([
  ...suiting(IN_RUN, 'mode character notoriety twists deck relics maxHp gold potions witnesses evidence file'),
  ...suiting(RUN_SCREENS, 'story'),
  ...suiting(inRunBut('defeat'), 'hp'),
  ...suiting(inRunBut('bargain'), 'dungeon floor gossip'),
  ...suiting([...IN_BATTLE, ...AFTER_FIGHT, 'parley'], 'fight'),
  ...suiting([...IN_BATTLE, 'reward', 'defeat', 'parley'], 'tier'),
  ...suiting([...IN_BATTLE, ...AFTER_FIGHT], 'turn'),
  ...suiting(IN_BATTLE, 'energy hand discard droids tells enemies block armour statuses'),
  ...suiting(['chance'], 'event'),
  ...suiting(['reward'], 'cards'),
  ...suiting(['pick'], 'pick'),
  ...suiting(['pick', 'reward'], 'stamp'),
  ...suiting(['art'], 'kind ids'),
]);
