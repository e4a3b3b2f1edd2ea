import { ofKind } from "../../../../engine/campaigns/index.js";
import { about, modifier, sumLine, total } from "../../../../engine/facts/index.js";
import { dice, diceAgainst, type RangeBand, rangeBands, type SkillId } from "../../content/index.js";
import { easy } from "../../dice/index.js";
import { campaignRules } from "../../reference/index.js";
import { mark } from "../effects/lasting.js";
import type { Character, Game } from "../shapes.js";
import type { Armament } from "./weapons.js";

/** Where a shooter stands. */
export interface Position {
  readonly range: RangeBand;
  /** They are engaged with an enemy who is not the target. */
  readonly engaged: boolean;
}

/** What being engaged adds to a shot. Gunnery is left out, as it cannot be used at all. */
const whileEngaged: Readonly<Partial<Record<SkillId, number>>> = { "ranged-light": 1, "ranged-heavy": 2 };

export function shotDifficulty(game: Game, shooter: Character, weapon: Armament, { range, engaged }: Position): number {
  const band = rangeBands.indexOf(range);
  if (weapon.range && band > rangeBands.indexOf(weapon.range))
    game.refuse(campaignRules.weaponRange, `${weapon.id} reaches ${weapon.range} range, and not ${range}.`);
  if (range !== "engaged" && !engaged) return band;
  const [rule, added] = [campaignRules.engagedShots, whileEngaged[weapon.skill]];
  if (added === undefined) game.refuse(rule, `${weapon.id} takes Gunnery, which cannot be used while engaged.`);
  const terms = [
    modifier(campaignRules.weapons, "for the range", Math.max(easy, band)),
    modifier(rule, "while engaged", added ?? 0),
  ];
  game.explain(about(shooter, sumLine(rule, "Difficulty", terms)));
  return total(terms);
}

/** A shot leaves the shooter open to the enemy whom they are engaged with. */
export function leaveOpening(game: Game, shooter: Character, target: Character, { range, engaged }: Position): void {
  const duration = { until: "next-check-in-the-encounter" } as const;
  const isExposed = ofKind("mark", game.effectsOn(shooter)).some(({ data }) => data.source === "open-guard");
  // That enemy has no name here, but whoever next strikes at close quarters is engaged with the shooter.
  if (engaged && !isExposed) {
    const grants = [diceAgainst("boost", 1, ["brawl", "melee"])];
    mark(game, { name: "Open guard", source: "open-guard", on: [shooter], grants, duration });
  }
  if (range !== "engaged" || target.condition !== "active") return;
  const isOpen = game
    .effectsOn(target)
    .some(({ owner, data }) => owner === shooter.id && data?.kind === "mark" && data.source === "opening");
  if (isOpen) return;
  mark(game, {
    name: "Opening",
    source: "opening",
    owner: shooter,
    on: [target],
    grants: [dice("boost", 1, ["brawl", "melee"], "against-the-shooter")],
    duration,
  });
}
