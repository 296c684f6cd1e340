import type { ReactNode } from 'react';
import { choicesOf, costText, gainSentence, lookUp, oddsText, PLAYER } from '../../engine/index.ts';
import {
  cardInBattle,
  droidInBattle,
  enemyInBattle,
  otherTells,
  playerInBattle,
  tellInBattle,
} from '../details/battle-details.ts';
import { Browser, itemFor } from '../details/browser.tsx';
import { coverDetail } from '../details/cover.ts';
import type { Detail } from '../details/detail.ts';
import { habitDetail } from '../details/habits.ts';
import { situationOf } from '../details/situation.ts';
import { cardDetail, potionDetail, relicDetail, stampDetail } from '../details/things.ts';
import { twistDetails } from '../details/twists.ts';
import { type Game, useGame } from '../game/game-context.ts';
import { usePaint } from '../theme/theme.ts';
import { useNavigation } from '../widgets/layers.tsx';

interface Subject {
  /** A fighter's or a card's uid, or a tell's id. */
  readonly uid?: number | string;
  readonly sort: string;
  readonly detail: Detail;
}

function battleSubjects({ content, run }: Game): Subject[] {
  const situation = situationOf(content, run);
  if (!situation) return [];
  const { enemies, droids } = situation.battle;
  return [
    ...enemies.map((enemy) => ({ uid: enemy.uid, sort: 'enemy', detail: enemyInBattle(situation, enemy) })),
    ...situation.outlook.warnings.map((it) => ({ uid: it.tell, sort: 'tell', detail: tellInBattle(situation, it) })),
    { sort: '', detail: otherTells(situation) },
    { uid: PLAYER, sort: '', detail: playerInBattle(situation) },
    ...droids.map((droid) => ({ uid: droid.uid, sort: 'droid', detail: droidInBattle(content, droid) })),
    ...situation.hand.map((card) => ({ uid: card.uid, sort: 'card', detail: cardInBattle(situation, card) })),
  ];
}

function chanceSubjects({ content, run, view: { chance } }: Game): Subject[] {
  if (!chance) return [];
  if (chance.question) {
    const { about, tell } = chance.question;
    return [{ sort: 'tell', detail: about === 'cover' ? coverDetail(content, tell) : habitDetail(content, run, tell) }];
  }
  if (chance.speaker)
    return [{ sort: 'speech', detail: { title: chance.title, kind: 'before the fight', text: chance.text } }];
  const offered = choicesOf(content, chance);
  const choices = offered.map((choice) => ({
    term: choice.label,
    text: `${costText(choice) && `Costs ${costText(choice)}. `}${oddsText(content, choice).join('; ')}.`,
  }));
  const named = offered
    .flatMap(({ outcomes }) => outcomes.flatMap(({ changes }) => changes))
    .flatMap((change): Subject[] => {
      if (change.type === 'CARD' && change.card)
        return [{ sort: 'card', detail: cardDetail(content, lookUp(content.cards, change.card)) }];
      if (change.type === 'RELIC' && change.relic)
        return [{ sort: 'relic', detail: relicDetail(content, change.relic) }];
      if (change.type === 'STAMP' && change.stamp)
        return [{ sort: 'stamp', detail: stampDetail(content, change.stamp) }];
      if ((change.type === 'MARK' || change.type === 'GOSSIP') && change.tell)
        return [{ sort: 'tell', detail: habitDetail(content, run, change.tell) }];
      return change.type === 'POTION' && change.potion
        ? [{ sort: 'potion', detail: potionDetail(content, change.potion) }]
        : [];
    });
  const known = (chance.result?.gains ?? []).flatMap((gain): Subject[] =>
    gain.type === 'habitKnown' ? [{ sort: 'tell', detail: habitDetail(content, run, gain.tell) }] : [],
  );
  const notes = chance.result
    ? [chance.result.text, ...chance.result.gains.map((gain) => gainSentence(content, gain))].map((text) => ({
        text,
      }))
    : choices;
  return [
    { sort: 'event', detail: { title: chance.title, kind: 'chance event', text: chance.text, notes } },
    ...known,
    ...named.filter(({ detail }, index) => named.findIndex((other) => other.detail.title === detail.title) === index),
  ];
}

/** Everything on the screen and in the player's pockets, explained in full. */
export function Inspect({
  focus,
  offers = [],
  selected = 0,
}: {
  readonly focus?: number | string | undefined;
  /** What the room has to choose from, and which of those to open on. */
  readonly offers?: readonly Detail[];
  readonly selected?: number;
}): ReactNode {
  const game = useGame();
  const paint = usePaint();
  const { back } = useNavigation();
  const { content, view } = game;
  const subjects: Subject[] = [
    ...offers.map((detail) => ({ sort: 'offered', detail })),
    ...battleSubjects(game),
    ...chanceSubjects(game),
    ...view.player.potions.map((id) => ({ sort: 'potion', detail: potionDetail(content, id) })),
    ...view.player.relics.map((id) => ({ sort: 'relic', detail: relicDetail(content, id) })),
    ...twistDetails(content, game.run.rules).map((detail) => ({ sort: 'rules', detail })),
  ];
  return (
    <Browser
      title="Inspect"
      items={subjects.map(({ detail, sort }) => itemFor(detail, sort && paint.grey(sort)))}
      initial={focus === undefined ? selected : subjects.findIndex(({ uid }) => uid === focus)}
      whenEmpty="You carry no relics or potions yet."
      keys={[{ keys: ['i'], run: back }]}
    />
  );
}
