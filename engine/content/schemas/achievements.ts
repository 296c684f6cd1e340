import * as z from 'zod';
import { id, line, name, whole } from './primitives.ts';

export const ACHIEVEMENT_CATEGORIES = ['Dungeons', 'Bosses', 'Final Boss', 'Monsters', 'Sets', 'Combat'] as const;

const common = {
  id: line(40).min(1).optional().describe('What progress is saved under. Defaults to the name.'),
  name,
  description: line(120),
  category: z.enum(ACHIEVEMENT_CATEGORIES),
};
const target = whole(1, 1_000_000);

export const achievement = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('enemyKillCount'), ...common, target, enemyType: id.optional() }),
]);
export type AchievementDef = z.infer<typeof achievement>;
