import { lookUp } from '../content/content.ts';
import type { TellId } from '../content/schemas/primitives.ts';
import type { RunState } from '../state/run.ts';
import { dungeonIdOf, type RunContext, type RunDraft } from './context.ts';

export const isGossipy = ({ content, run }: RunContext): boolean =>
  lookUp(content.dungeons, dungeonIdOf(run)).gossip === true;

/** The tell that is being talked about. A fight comes prepared for it. */
export const gossipOf = ({ gossip, rules }: RunState): TellId | undefined =>
  rules.enemiesRemember ? gossip : undefined;

/** With no tell, the talk dies down. */
export function changeGossip({ run, events }: RunDraft, tell: TellId | undefined): void {
  if (!run.rules.enemiesRemember || tell === run.gossip) return;
  run.gossip = tell;
  events.push({ type: 'gossipChanged', ...(tell && { tell }) });
}

function mayGossipNext({ content, run: { rules, dungeonIndex } }: RunContext): boolean {
  const next = dungeonIndex + 1;
  const ways = rules.forks?.find(({ act }) => act === next)?.dungeons ?? rules.dungeons.slice(next, next + 1);
  return ways.some((id) => lookUp(content.dungeons, id).gossip);
}

/** What led a won fight goes ahead of the player. After a boss it waits at the door of any dungeon that would listen. */
export function passOnGossip(draft: RunDraft, led: TellId | undefined, wasBoss: boolean): void {
  if (wasBoss) draft.run.gossip = mayGossipNext(draft) ? led : undefined;
  else changeGossip(draft, isGossipy(draft) ? led : undefined);
}
