import {
  type BattleView,
  type DroidView,
  type EnemyView,
  PLAYER,
  type ProfileEvent,
  type Status,
  type View,
} from '../../engine/index.ts';

/** A battle part-way through an action. */
export interface Moment {
  readonly battle: BattleView;
  readonly hp: number;
}

type Vitals = Partial<Pick<EnemyView, 'hp' | 'block' | 'armour' | 'statuses'>>;

const within = (moment: Moment, change: Partial<BattleView>): Moment => ({
  ...moment,
  battle: { ...moment.battle, ...change },
});

function withFighter(moment: Moment, uid: number, change: Vitals): Moment {
  if (uid !== PLAYER) {
    return within(moment, {
      enemies: moment.battle.enemies.map((enemy) => (enemy.uid === uid ? { ...enemy, ...change } : enemy)),
    });
  }
  const { hp = moment.hp, ...rest } = change;
  return { ...within(moment, rest), hp };
}

function withDroid(moment: Moment, uid: number, change: Partial<DroidView>): Moment {
  return within(moment, {
    droids: moment.battle.droids.map((droid) => (droid.uid === uid ? { ...droid, ...change } : droid)),
  });
}

function restack({ battle }: Moment, uid: number, changed: Status): readonly Status[] {
  const held = (uid === PLAYER ? battle : battle.enemies.find((enemy) => enemy.uid === uid))?.statuses ?? [];
  const all = held.some(({ id }) => id === changed.id)
    ? held.map((it) => (it.id === changed.id ? changed : it))
    : [...held, changed];
  return all.filter(({ stacks }) => stacks !== 0);
}

/** Copies an event's results into the picture. It knows no rule: newcomers are taken from the view that follows. */
export function replayEvent(moment: Moment, event: ProfileEvent, after: View): Moment {
  const { enemies, droids, hand } = moment.battle;
  switch (event.type) {
    case 'cardPlayed':
      return within(moment, { energy: event.energy, hand: hand.filter(({ uid }) => uid !== event.card.uid) });
    case 'energyChanged':
      return within(moment, { energy: Math.max(0, event.energy) });
    case 'phaseChanged':
      return event.to === 'ENEMY_TURN' ? within(moment, { hand: [], energy: 0, phase: event.to }) : moment;
    case 'damaged':
      return withFighter(moment, event.target, { hp: event.hp, block: event.block, armour: event.armour });
    case 'hpLost':
    case 'healed':
      return withFighter(moment, event.target, { hp: event.hp });
    case 'defenceChanged':
      return withFighter(moment, event.target, { block: event.block, armour: event.armour });
    case 'statusChanged':
      return withFighter(moment, event.target, {
        statuses: restack(moment, event.target, { id: event.status, stacks: event.stacks }),
      });
    case 'enemyDied':
    case 'enemyFled':
      return within(moment, { enemies: enemies.filter(({ uid }) => uid !== event.enemy) });
    case 'enemySummoned':
      return within(moment, {
        enemies: [...(after.battle?.enemies.filter(({ uid }) => uid === event.enemy) ?? []), ...enemies],
      });
    case 'enemyMoved':
      return within(moment, { enemies: event.line.flatMap((uid) => enemies.filter((enemy) => enemy.uid === uid)) });
    case 'tellNoticed': {
      const noticer = after.battle?.enemies.find(({ uid }) => uid === event.enemy);
      return within(moment, {
        enemies: enemies.map((enemy) => (enemy.uid === noticer?.uid ? { ...enemy, intent: noticer.intent } : enemy)),
      });
    }
    case 'droidDeployed':
      return within(moment, {
        droids: [...droids, ...(after.battle?.droids.filter(({ uid }) => uid === event.droid) ?? [])],
      });
    case 'droidActed':
      return withDroid(moment, event.droid, { state: event.state });
    case 'droidChanged':
      return withDroid(moment, event.droid, { ...event.now, refits: event.now.refits ?? [] });
    case 'droidHpChanged':
      return withDroid(moment, event.droid, { hp: event.hp });
    case 'droidRemoved':
      return within(moment, { droids: droids.filter(({ uid }) => uid !== event.droid) });
    default:
      return moment;
  }
}
