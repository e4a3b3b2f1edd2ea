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
function keyOf(roll: WhoseRoll, working: readonly WorkingFact[]): string {
  const kindOf = ({ id, by, at = "" }: WhoseRoll): string => `${unnumbered(id)}/${by}/${at}/`;
  const alike = working.filter((entry) => entry.kind === "roll" && kindOf(entry) === kindOf(roll));
  return numbered(kindOf(roll), alike.length);
}

export function withRollsOf(fallen: FallenDice, { working }: Pick<Report, "working">): FallenDice {
  const rolls = working.filter((entry) => entry.kind === "roll");
  const keyed = rolls.map(({ dice, faces, text, source, ...roll }, index) => [
    keyOf(roll, rolls.slice(0, index)),
    { dice, faces, text, source },
  ]);
  return { ...fallen, ...Object.fromEntries(keyed) };
}

/** What fell before for the roll that comes after `working`. Stored dice may also be under a roll's id. */
export function earlierRoll(
  fallen: FallenDice,
  roll: WhoseRoll,
  working: readonly WorkingFact[],
): EarlierRoll | undefined {
  return fallen[keyOf(roll, working)] ?? fallen[roll.id];
}
