import { type EarlierRoll, numbered, type RollRecord, unnumbered } from "../dice/index.js";
import type { Report } from "../engine/actions/index.js";
import type { Clock } from "../engine/campaigns/index.js";
import type { WorkingFact } from "../engine/facts/index.js";

/** Every die that has fallen for a command, by roll, whether or not it still counts. Going back never re-rolls. */
export type FallenDice = Readonly<Record<string, EarlierRoll>>;

/** The dice of a command that was put aside. They are good until game time moves. */
export interface KeptDice {
  readonly moment: string;
  readonly fallen: FallenDice;
}

type WhoseRoll = Pick<RollRecord, "id" | "by" | "at">;

export function momentOf({ session, scene, round, seconds }: Clock): string {
  return [session, scene, round, seconds].join();
}

/** A roll's own number is no key, since it changes when a target before it is dropped. */
function kindOf({ id, by, at = "" }: WhoseRoll): string {
  return `${unnumbered(id)}/${by}/${at}/`;
}

export function withRollsOf(fallen: FallenDice, { working }: Pick<Report, "working">): FallenDice {
  const counts = new Map<string, number>();
  const rolls = working.filter((entry) => entry.kind === "roll");
  const keyed = rolls.map(({ dice, faces, text, source, ...roll }) => {
    const kind = kindOf(roll);
    const alike = counts.get(kind) ?? 0;
    counts.set(kind, alike + 1);
    return [numbered(kind, alike), { dice, faces, text, source }];
  });
  return { ...fallen, ...Object.fromEntries(keyed) };
}

/** What fell before for the roll that comes after what `working` gives. Stored dice may also be under a roll's id. */
export function earlierRoll(
  fallen: FallenDice,
  roll: WhoseRoll,
  working: () => readonly WorkingFact[],
): EarlierRoll | undefined {
  const kind = kindOf(roll);
  if (!fallen[kind]) return fallen[roll.id];
  const alike = working().filter((entry) => entry.kind === "roll" && entry.by === roll.by && kindOf(entry) === kind);
  return fallen[numbered(kind, alike.length)] ?? fallen[roll.id];
}
