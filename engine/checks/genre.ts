/** What other deckbuilders call things, and how content says each of them here. */
const ADVICE: Readonly<Record<string, string>> = {
  innate: 'the card field "opener"',
  ethereal: 'the card field "fleeting"',
  'exhausts consume': 'the card field "exhaust"',
  'selfretain retained': 'the card field "retain"',
  'mana energycost manacost': 'the card field "cost", or the effect ENERGY',
  'description desc': 'the field "text", though the game writes one from the effects',
  'amount stacks magicnumber': 'the field "value"',
  'health maxhealth': 'the field "hp"',
  color: 'the field "colour"',
  armor: 'ARMOUR as an effect, and "armour" as a field',
  'defense defend shield': 'the effect BLOCK, or BREAK with a "defence"',
  'apply applystatus applypower buff debuff': 'the effect STATUS',
  'thorns retaliate': 'the status "spikes"',
  'regen regeneration': 'the status "regrowth"',
  frail: 'the status "brittle"',
  dexterity: 'a status with the modifier "blockBonus"',
  focus: 'a status with the modifier "droidBonus"',
  barricade: 'a status with the modifier "keepsBlock"',
  intangible: 'a status with the modifier "damageTaken"',
  'entangled entangle': 'a status with the modifier "locksAttacks"',
  taunt: 'a status with the modifier "guards"',
  stealth: 'the status "hidden"',
  'metallicize platedarmor plating': 'the effect ARMOUR, or a status that gives BLOCK on "turnEnd"',
  artifact: 'a status with CLEANSE on "debuffReceived"',
  ritual: 'a status that gives "strength" on "turnEnd"',
  scry: 'the effect LOOK',
  discard: 'the effect CHOOSE with the verb "discard"',
  exhaust: 'the card field "exhaust", or the effect CHOOSE with the verb "exhaust"',
  'tutor seek': 'the effect CHOOSE with the verb "search"',
  discover: 'the effect ADD_CARD with "outOf"',
  'echo doubletap': 'the effect REPLAY',
  'orb channel': 'a droid, and the effect DEPLOY',
  evoke: 'the effects TICK_DROIDS and SCRAP, on droids',
  stance: 'a status, with CLEANSE to leave it',
  'aoe all allenemies': 'the target "allFoes"',
  randomenemy: 'the target "randomFoe"',
  'basic starter special': 'a card with no "rarity"',
  'startofturn onturnstart': 'a trigger on "turnStart"',
  'endofturn onturnend': 'a trigger on "turnEnd"',
  'combatstart startofcombat': 'a trigger on "battleStart"',
};

const BY_WORD: ReadonlyMap<string, string> = new Map(
  Object.entries(ADVICE).flatMap(([words, advice]) => words.split(' ').map((word) => [word, advice] as const)),
);

export function genreAdvice(word: string): string | undefined {
  const advice = BY_WORD.get(word.toLowerCase().replace(/[\s_-]/g, ''));
  return advice && `Here that is ${advice}.`;
}
