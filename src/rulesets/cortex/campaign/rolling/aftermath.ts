import { AnswerError, choose, type Option } from "../../../../dice/index.js";
import { about, count, type Phrase, reminder, say } from "../../../../engine/facts/index.js";
import { d12, nameOf, noDie, rankOf, stepped } from "../../dice/ranks.js";
import { type CastingResult, type ComplicationOffer, offerFor } from "../../mechanics/casting.js";
import { describeDrain } from "../../mechanics/narration.js";
import type { TargetResult } from "../../mechanics/spell-result.js";
import { diceRules, oppositionRules, spellRules } from "../../reference/rules.js";
import { earnPlotPoints, spendPlotPoints } from "../plot-points.js";
import { type CortexCharacter, type CortexGame, hasFullSheet } from "../shapes.js";
import { assetsOf, boostAsset } from "../traits/assets.js";
import { addAura, addComplication, aurasOf, complicationsOf, rateComplication } from "../traits/complications.js";
import { takeHarm } from "../traits/harm.js";
import { isInSight, labelOf, largestFirst } from "../traits/rated.js";
import { isMagic } from "../traits/traits.js";
import type { Pools } from "./pools.js";
import type { Side } from "./side.js";

type Consequence = (() => void) | undefined;

const longestName = 100;

const letGo: Option<Consequence> = { id: "none", label: "Let it go", value: undefined };

/** A complication that can go by any name that is typed. */
function complicationNamed(
  game: CortexGame,
  bearer: CortexCharacter,
  { die }: ComplicationOffer,
  typed: string,
  label?: Phrase,
): Option<Consequence> {
  const name = typed.trim();
  if (name === "" || name.length > longestName)
    throw new AnswerError(`Name the complication in 1 to ${longestName} characters.`);
  return {
    id: name,
    label: say`${label ?? name}, a ${die} on ${bearer}`,
    value: () => addComplication(game, bearer, name, rankOf(die)),
  };
}

/** The GM's chance at a complication. The suggestion leaves magic an Aura, and lets any other hitch go unless it is free. */
function offerHitch(
  game: CortexGame,
  { character, fleeting }: Side,
  offer: ComplicationOffer,
  fromMagic: boolean,
): void {
  const { die, plotPoints } = offer;
  const named = (name: string): Option<Consequence> => complicationNamed(game, character, offer, name);
  const aura = { id: "aura", label: `A ${die} Aura on the place`, value: () => addAura(game, character, rankOf(die)) };
  const stress = {
    id: "stress",
    label: `The stress returns as a ${die}`,
    value: () => takeHarm(game, character, "stress", rankOf(die)),
  };
  const relapses = fleeting.map((one) =>
    one.kind === "stress" ? stress : complicationNamed(game, character, offer, one.id, labelOf(one)),
  );
  const taken = [...(fromMagic ? [aura, named("Side effect")] : [named("Setback")]), ...relapses];
  const options = fromMagic || plotPoints === 0 ? [...taken, letGo] : [letGo, ...taken];
  if (fromMagic) {
    game.explain(
      reminder(spellRules.spellComplications, "An Aura suits magic, and so does a side effect that nobody meant."),
    );
  }
  const price = plotPoints === 0 ? "for nothing" : say`by paying ${character} a plot point`;
  const label = say`The GM may take a ${die} complication ${price}`;
  const consequence = game.ask(choose({ id: "hitch", by: "gm", label, options: () => options, byHand: named }));
  if (!consequence) return;
  consequence();
  earnPlotPoints(game, character, plotPoints, "for the hitch");
}

/** A complication on a spell's victim. The suggestion takes it only if it is free. */
function offerExtraEffect(
  game: CortexGame,
  caster: CortexCharacter,
  victim: CortexCharacter,
  offer: ComplicationOffer,
): void {
  const { die, plotPoints } = offer;
  const price = plotPoints > 0 ? "for a plot point" : "at no cost";
  const offered = say`${victim}'s hitches offer a ${die} complication, such as catching fire, ${price}`;
  game.explain(about(caster, reminder(spellRules.extraEffects, say`${offered}.`)));
  if (caster.status.plotPoints < plotPoints) return;
  const named = (name: string): Option<Consequence> => complicationNamed(game, victim, offer, name);
  const options = [letGo, named("Reeling")];
  if (plotPoints === 0) options.reverse();
  const label = say`An extra effect on ${victim}, ${price}`;
  const consequence = game.ask(
    choose({ id: "extra-effect", by: caster.id, label, options: () => options, byHand: named }),
  );
  if (!consequence) return;
  spendPlotPoints(game, caster, plotPoints, spellRules.extraEffectSize, "an extra effect");
  consequence();
}

/** The suggestion is to ease the character's worst complication, and otherwise to keep the plot point. */
function offerOpportunity(game: CortexGame, character: CortexCharacter, steps: number): void {
  if (steps === 0 || character.status.plotPoints === 0 || character.condition !== "active") return;
  const seesAll = !game.isOpen(character);
  const eased = (complications: ReturnType<typeof aurasOf>): Option<Consequence>[] =>
    largestFirst(complications.filter(({ effect }) => seesAll || isInSight(game, effect))).map(({ rank, effect }) => {
      const after = stepped(rank, -steps);
      return {
        id: effect.id,
        label: say`${effect} drops to ${nameOf(after)}`,
        value: () => rateComplication(game, effect, after),
      };
    });
  const boosts = assetsOf(game, character)
    .filter(({ effect, rank }) => rank < d12 && (seesAll || isInSight(game, effect)))
    .map((asset) => ({
      id: asset.id,
      label: say`${labelOf(asset)} rises to ${nameOf(Math.min(d12, asset.rank + steps))}`,
      value: () => boostAsset(game, character, asset, steps),
    }));
  const around = [...complicationsOf(game), ...aurasOf(game)];
  const options = [
    ...eased(complicationsOf(game, character)),
    { ...letGo, label: "Keep the plot point" },
    ...eased(around),
    ...boosts,
  ];
  if (options.length === 1) return;
  const label = say`${count(steps, "opportunity", "opportunities")} for ${character}, at a plot point`;
  const consequence = game.ask(choose({ id: "opportunity", by: character.id, label, options: () => options }));
  if (!consequence) return;
  spendPlotPoints(game, character, 1, oppositionRules.opportunity, "an opportunity");
  consequence();
}

/** How one defender rolled. */
type Defense = Pick<TargetResult, "opposition" | "hitches"> & Partial<Pick<TargetResult, "extraEffect">>;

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
  game.leadWith(apply);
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
