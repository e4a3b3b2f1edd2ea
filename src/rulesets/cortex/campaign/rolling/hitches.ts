import { choose, type Option } from "../../../../dice/chance.js";
import { AnswerError } from "../../../../dice/typed.js";
import { about } from "../../../../engine/facts/facts.js";
import { count, reminder } from "../../../../engine/facts/working.js";
import { d12, nameOf, rankOf, stepped } from "../../dice/ranks.js";
import type { Offer } from "../../mechanics/casting.js";
import { oppositionRules, spellRules } from "../../reference/rules.js";
import { earnPlotPoints, spendPlotPoints } from "../plot-points.js";
import type { CortexCharacter, CortexGame } from "../shapes.js";
import { assetsOf, boostAsset } from "../traits/assets.js";
import { addAura, addComplication, aurasOf, complicationsOf, rateComplication } from "../traits/complications.js";
import { takeHarm } from "../traits/harm.js";
import { largestFirst } from "../traits/rated.js";
import { isInSight, isOpenToPlayers, isUnseen } from "../visibility.js";
import type { Side } from "./side.js";

type Deed = (() => void) | undefined;

const longestName = 100;

function pass(label: string): Option<Deed> {
  return { id: "none", label, value: undefined };
}

/** A complication that can go by any name that is typed. */
function complicationNamed(game: CortexGame, bearer: CortexCharacter, { die }: Offer, typed: string): Option<Deed> {
  const name = typed.trim();
  if (name === "" || name.length > longestName)
    throw new AnswerError(`Name the complication in 1 to ${longestName} characters.`);
  return {
    id: name,
    label: `${name}, a ${die} on ${bearer.name}`,
    value: () => addComplication(game, bearer, name, rankOf(die)),
  };
}

/** The GM's chance at a complication. The suggestion leaves magic an Aura, and lets any other hitch go unless it is free. */
export function offerHitch(game: CortexGame, { character, fleeting }: Side, offer: Offer, fromMagic: boolean): void {
  const { die, plotPoints } = offer;
  const named = (name: string): Option<Deed> => complicationNamed(game, character, offer, name);
  const aura = { id: "aura", label: `A ${die} Aura on the place`, value: () => addAura(game, character, rankOf(die)) };
  const relapses = fleeting.map(({ id, kind }) =>
    kind === "stress"
      ? { id, label: `The stress returns as a ${die}`, value: () => takeHarm(game, character, kind, rankOf(die)) }
      : named(id),
  );
  const taken = [...(fromMagic ? [aura, named("Side effect")] : [named("Setback")]), ...relapses];
  const options = fromMagic || plotPoints === 0 ? [...taken, pass("Let it go")] : [pass("Let it go"), ...taken];
  if (fromMagic) {
    game.explain(
      reminder(spellRules.spellComplications, "An Aura suits magic, and so does a side effect that nobody meant."),
    );
  }
  const price = plotPoints === 0 ? "for nothing" : `by paying ${character.name} a plot point`;
  const label = `The GM may take a ${die} complication ${price}`;
  const deed = game.ask(choose({ id: "hitch", by: "gm", label, options: () => options, byHand: named }));
  if (!deed) return;
  deed();
  earnPlotPoints(game, character, plotPoints, "for the hitch");
}

/** A complication on a spell's victim. The suggestion takes it only if it is free. */
export function offerExtraEffect(
  game: CortexGame,
  caster: CortexCharacter,
  victim: CortexCharacter,
  offer: Offer,
): void {
  const { die, plotPoints } = offer;
  const price = plotPoints > 0 ? "for a plot point" : "at no cost";
  const offered = `${victim.name}'s hitches offer a ${die} complication, such as catching fire, ${price}`;
  game.explain(about(caster, reminder(spellRules.extraEffects, `${offered}.`)));
  if (caster.status.plotPoints < plotPoints) return;
  const named = (name: string): Option<Deed> => complicationNamed(game, victim, offer, name);
  const options = [pass("Let it go"), named("Reeling")];
  if (plotPoints === 0) options.reverse();
  const label = `An extra effect on ${victim.name}, ${price}`;
  const deed = game.ask(choose({ id: "extra-effect", by: caster.id, label, options: () => options, byHand: named }));
  if (!deed) return;
  spendPlotPoints(game, caster, plotPoints, spellRules.extraEffectSize, "an extra effect");
  deed();
}

/** The suggestion is to ease the character's worst complication, and otherwise to keep the plot point. */
export function offerOpportunity(game: CortexGame, character: CortexCharacter, steps: number): void {
  if (steps === 0 || character.status.plotPoints === 0 || character.condition !== "active") return;
  const seesAll = !isOpenToPlayers(game, character);
  const eased = (complications: ReturnType<typeof aurasOf>): Option<Deed>[] =>
    largestFirst(complications.filter(({ effect }) => seesAll || isInSight(game, effect))).map(
      ({ id, rank, effect }) => {
        const after = stepped(rank, -steps);
        return {
          id: effect.id,
          label: `${id} drops to ${nameOf(after)}`,
          value: () => rateComplication(game, effect, after),
        };
      },
    );
  const boosts = assetsOf(game, character)
    .filter(({ id, rank }) => rank < d12 && (seesAll || !isUnseen(game, id)))
    .map((asset) => ({
      id: asset.id,
      label: `${asset.id} rises to ${nameOf(Math.min(d12, asset.rank + steps))}`,
      value: () => boostAsset(game, character, asset, steps),
    }));
  const around = [...complicationsOf(game), ...aurasOf(game)];
  const options = [
    ...eased(complicationsOf(game, character)),
    pass("Keep the plot point"),
    ...eased(around),
    ...boosts,
  ];
  if (options.length === 1) return;
  const label = `${count(steps, "opportunity", "opportunities")} for ${character.name}, at a plot point`;
  const deed = game.ask(choose({ id: "opportunity", by: character.id, label, options: () => options }));
  if (!deed) return;
  spendPlotPoints(game, character, 1, oppositionRules.opportunity, "an opportunity");
  deed();
}
