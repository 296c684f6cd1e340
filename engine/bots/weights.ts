/** The bots' judgement, as numbers. They were fitted by playing. */
export const WEIGHTS = {
  /** The share of an enemy's future turns that is expected to cost HP. */
  race: 0.7,
  /** The share of all-out damage that is left once some energy has gone on Block. */
  pace: 0.8,
  /** The damage that could be dealt in place of each HP saved. */
  fire: 1.2,
  /** Enemy turns that are lost by leaving one alive at all. */
  survivor: 0.5,
  /** Of a next move that is worse than usual. */
  nextMove: 0.55,
  /** Added for the part of it that the deck is unlikely to block. */
  unblockable: 0.3,
  /** Of a tell that will outlast the next turn. */
  habit: 0.75,
  /** The chance of meeting an opening, until the next turn has been played on. */
  opening: 0.4,
  /** Of statuses and droids, against HP in hand. */
  future: 0.9,
  /** The share of a potion's usual worth that it must beat to be drunk. */
  potion: 1,
  /** Lines of play that are followed further after each card: at least, more with HP at risk, and at most. */
  beam: 3,
  beamPerRisk: 4,
  widestBeam: 6,
  /** For each of those, how many are scored by ending the turn. */
  scored: 2,
  /** How many more are scored because they show other tells, and how far behind the best they may be. */
  impressions: 4,
  scoredMargin: 20,
  /** Lines that provoke different reactions are played on: how many, how far behind the best, and with how many hands. */
  baits: 3,
  baitMargin: 5,
  baitHands: 3,
  /** A line is dropped once it is this far behind, over the hands so far. */
  baitLead: 4,
  /** What winning on that next turn is worth, beyond the HP that is left. */
  winNext: 2,
  /** How far playing on is trusted over the first score. */
  baitTrust: 0.7,
  /** The turn from which a cover may be blown, and from which it may be though the boss cannot be hurt. */
  coverTurn: 3,
  lastCoverTurn: 5,
  /** What the dummies hit for in a turn, in the first dungeon. */
  blow: 17,
  /** What their reactions multiply it by. */
  teeth: 2,
  /** Per cent of strength for each HP, at full health. */
  hp: 0.18,
  /** Between battles: the HP that a point of damage is worth, and the turns over which a lasting gain pays. */
  draftDamage: 0.44,
  draftTurns: 3,
  /** The share of the deck and relics that must be new before they are studied again. */
  staleness: 0.35,
  /** How strongly a deck's lack of attack or of defence raises its worth. */
  balance: 0.5,
  /** How much a card's worth varies from hand to hand, against the price of energy. */
  spread: 0.5,
  /** What good timing adds to a card, as a share of its swing from turn to turn, and to one that can wait in the hand. */
  timing: 0.45,
  keptTiming: 0.8,
  /** The share of its plays for which a player shows, on purpose, a tell that a card wants. */
  tellsShown: 0.1,
  /** How often in a fight a card that grows for the run is played. */
  growth: 1.2,
  /** What a deck gains by the first card that sets up, hits many or draws, and how fast each card wears that off. */
  lack: 1.3,
  setUpGlut: 0.1,
  glut: 0.3,
  /** The share of a card's worth that is left for each copy that the deck already has. */
  repeat: 0.75,
  /** The share of a card's worth that is taken from how it does in other decks. */
  prior: 0.3,
  /** Per cent of strength that a card is given for fitting the plan, and for being a reward. */
  plan: 1,
  freeCard: 2,
  /** The share of maximum HP that each fight is expected to cost. */
  fightLoss: 0.1,
  eliteLoss: 0.25,
};
