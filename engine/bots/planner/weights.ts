/** The planner's judgement, as numbers. They were fitted by playing the shipped content. */
export const WEIGHTS = {
  /** The share of an enemy's future turns that is expected to cost HP. */
  race: 0.7,
  /** The share of all-out damage that is left once some energy has gone on Block. */
  pace: 0.8,
  /** Enemy turns that are lost by leaving one alive at all. */
  survivor: 0.5,
  /** Of a next move that is worse than usual. */
  nextMove: 0.55,
  /** Added for the part of it that the deck is unlikely to block. */
  unblockable: 0.3,
  /** Of a tell that will outlast the next turn. */
  habit: 0.75,
  /** Of statuses and droids, against HP in hand. */
  future: 0.8,
  /** The share of a potion's usual worth that it must beat to be drunk. */
  potion: 1,
  /** Lines of play that are followed further after each card: at least, more with HP at risk, and at most. */
  beam: 3,
  beamPerRisk: 10,
  widestBeam: 8,
  /** How many turns the deck is drafted to pay off over. */
  draftTurns: 4.2,
  draftBlock: 1.35,
  /** Per cent of strength that a card is given for fitting the plan, and must add to be taken. */
  plan: 1,
  fussiness: -1,
  /** The share of maximum HP that each fight is expected to cost. */
  fightLoss: 0.1,
  eliteLoss: 0.25,
};
