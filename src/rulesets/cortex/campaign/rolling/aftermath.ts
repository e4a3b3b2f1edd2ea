import { about, say } from "../../../../engine/facts/index.js";
import { noDie, rankOf } from "../../dice/ranks.js";
import { type CastingResult, type ComplicationOffer, offerFor } from "../../mechanics/casting.js";
import { describeDrain } from "../../mechanics/narration.js";
import { diceRules } from "../../reference/rules.js";
import { earnPlotPoints, spendPlotPoints } from "../plot-points.js";
import { type CortexGame, hasFullSheet } from "../shapes.js";
import { takeHarm } from "../traits/harm.js";
import { isMagic } from "../traits/traits.js";
import { offerExtraEffect, offerHitch, offerOpportunity } from "./hitches.js";
import type { Pools } from "./pools.js";
import type { Side } from "./side.js";

/** How one defender rolled. */
interface Defense {
  readonly opposition: number;
  readonly hitches: number;
  readonly extraEffect?: ComplicationOffer | null;
}

type RollResult = Pick<CastingResult, "success" | "plotPoints" | "opportunities" | "complication" | "hitches"> &
  Partial<Pick<CastingResult, "drain">>;

function isStanding(game: CortexGame, { character }: Side): boolean {
  return game.character(character.id)?.condition === "active";
}

function settleDefenses(game: CortexGame, { roller, defenders }: Pools, defenses: readonly Defense[]): void {
  for (const [index, side] of defenders.entries()) {
    const { hitches = 0, opposition, extraEffect } = defenses[index] ?? {};
    const offer = offerFor(hitches, opposition === 0);
    if (!offer || !isStanding(game, side)) continue;
    if (extraEffect) offerExtraEffect(game, roller.character, side.character, extraEffect);
    else if (hasFullSheet(side.character)) offerHitch(game, side, offer, false);
    else offerOpportunity(game, roller.character, hitches);
  }
}

/**
 * Settles a roll around `apply`, which is what the roll was for. Whatever costs plot points comes before whatever earns
 * them, as a roll cannot spend its own. Drain comes last, so that a spell takes hold even if its caster goes down.
 */
export function settleRoll(
  game: CortexGame,
  pools: Pools,
  result: RollResult,
  defenses: readonly Defense[],
  apply: () => void,
): void {
  const { roller, defenders, use } = pools;
  const { character } = roller;
  const sides = [roller, ...defenders];
  spendPlotPoints(game, character, result.plotPoints, diceRules.plotPoints, "the roll");
  for (const { rate } of sides.flatMap(({ fleeting }) => fleeting)) rate(noDie);
  apply();
  for (const { effect } of result.success ? pools.auras : [])
    game.report(
      about([character, { effect: effect.id }], say`${character} can read or track the caster by the ${effect}.`),
    );

  settleDefenses(game, pools, defenses);
  offerOpportunity(game, character, result.opportunities);
  const [opponent] = defenders;
  if (result.complication && isStanding(game, roller)) {
    if (hasFullSheet(character)) offerHitch(game, roller, result.complication, isMagic(use));
    else if (opponent) offerOpportunity(game, opponent.character, result.hitches);
  }
  for (const side of sides)
    earnPlotPoints(game, side.character, side.fleeting.length + Number(side.hindered), "for rolling a d4");

  if (!result.drain) return;
  game.report(about(character, describeDrain(result.drain)));
  takeHarm(game, character, result.drain.track, rankOf(result.drain.die));
}
