// What a File is worth, in per cent of what the deck does in a fight. Each part of it is sparred with by itself.
import { sumBy } from '../../common/helpers.ts';
import type { Content } from '../../content/content.ts';
import type { TellId } from '../../content/schemas/primitives.ts';
import { fileOf, marksOn } from '../../run/file.ts';
import { perkOf } from '../../run/perks.ts';
import { reputationOf } from '../../run/reputation.ts';
import type { BattleTier } from '../../state/battle.ts';
import type { FileState } from '../../state/grudges.ts';
import type { RunState } from '../../state/run.ts';
import { worthWith } from './kit.ts';
import type { Study } from './study.ts';

/** The share of fights that come prepared for a Known tell. */
const PREPARED_SHARE = 0.3;
/** A cover story is blown in one fight, which counts for this share of those to come. */
const COVER_SHARE = 0.3;

const withFile = (kit: RunState, file: Partial<FileState>): RunState => ({
  ...kit,
  file: { marks: fileOf(kit).marks, known: [], ...file },
});

const unknownWorth = (study: Study, tier: BattleTier): number =>
  worthWith(study, 'unknown', (kit) => withFile(kit, {}), tier);

/** One thing that a File holds. `name` is the same for things that are worth the same. */
export interface FilePart {
  readonly name: string;
  worthIn(study: Study): number;
}

/** A tell's perk, as deep as it is, less the reaction that comes prepared for it. */
function knownPart(run: RunState, tell: TellId, name: string): FilePart {
  const known = (kit: RunState): RunState =>
    withFile(kit, {
      known: [tell],
      marks: { ...fileOf(kit).marks, [tell]: marksOn(run, tell) },
      perks: fileOf(run).perks,
    });
  return {
    name,
    worthIn: (study) =>
      (1 - PREPARED_SHARE) * worthWith(study, name, known, 'normal') +
      PREPARED_SHARE * worthWith(study, name, known, 'elite') -
      unknownWorth(study, 'normal'),
  };
}

function reputationPart(id: string): FilePart {
  const name = `reputed ${id}`;
  const reputed = (kit: RunState): RunState => ({
    ...withFile(kit, {}),
    rules: { ...kit.rules, playerStatuses: [...(kit.rules.playerStatuses ?? []), { id, stacks: 1 }] },
  });
  return { name, worthIn: (study) => worthWith(study, name, reputed, 'normal') - unknownWorth(study, 'normal') };
}

function coverPart(cover: TellId): FilePart {
  const name = `cover ${cover}`;
  const covered = (kit: RunState): RunState => withFile(kit, { cover });
  return {
    name,
    worthIn: (study) => COVER_SHARE * (worthWith(study, name, covered, 'boss') - unknownWorth(study, 'boss')),
  };
}

export function filePartsOf(content: Content, run: RunState): FilePart[] {
  const { known, cover } = fileOf(run);
  const reputation = reputationOf(content, run);
  return [
    ...known.map((tell) => {
      const perk = perkOf(content, run, tell);
      return knownPart(run, tell, `known ${tell} ${perk?.id} ${perk?.stacks}`);
    }),
    ...(reputation ? [reputationPart(reputation.status)] : []),
    // There is only one to be had, so it is bought for the last boss.
    ...(cover && run.dungeonIndex >= run.rules.dungeons.length - 1 ? [coverPart(cover)] : []),
  ];
}

/** What some parts are worth, less those of them that others have too. */
export const worthBeyond = (study: Study, parts: readonly FilePart[], others: readonly FilePart[]): number =>
  sumBy(parts, (part) => (others.some(({ name }) => name === part.name) ? 0 : part.worthIn(study)));
