import { findNamed } from "../../../engine/basics/index.js";
import { type Effect, ofKind } from "../../../engine/campaigns/index.js";
import { mention, type Phrase, say } from "../../../engine/facts/index.js";
import { freeText, optional, type Values } from "../../../engine/fields/index.js";
import type { ConjureResult, conjure } from "../actions/conjure.js";
import { totemCatalog } from "../content/totems.js";
import type { WithCaster } from "../mechanics/caster.js";
import type { Cost, reserveFields } from "../mechanics/drain.js";
import { drainRules } from "../reference/rules.js";
import { type Focus, isUsed, powerFocusOf, spendFocus } from "./foci.js";
import { harm, reservesOf, shockOn } from "./harm.js";
import type { GurpsGame, GurpsShapes, GurpsView, Person } from "./shapes.js";
import { karmaLeft, neededTrait, spendKarma } from "./traits.js";

export const focusName = optional(
  freeText({
    label: "Focus",
    help: "The focus to use, or none. Without this, the best one that suits and is free.",
    examples: ["none", "ring"],
  }),
);

/** The spells that a caster keeps up without a lock. */
export function heldSpells(view: GurpsView, caster: Person): Effect<GurpsShapes>[] {
  return ofKind("spell", view.effectsOwnedBy(caster)).filter(({ data }) => data.lock === undefined);
}

export function sustainedBy(view: GurpsView, caster: Person): Phrase[] {
  return heldSpells(view, caster).map(mention);
}

export function freePowerFocus(view: GurpsView, owner: Person): Focus | undefined {
  const focus = powerFocusOf(owner);
  return focus && !isUsed(view, owner, focus) ? focus : undefined;
}

type Circumstance = "sustaining" | "shock" | "focus" | "powerFocus" | "karma" | "totem" | "night" | "indoors";
type Circumstances = WithCaster & Pick<Values<typeof conjure.fields>, Circumstance>;

/** What every magical action takes from the sheet and the scene. */
export function circumstancesOf(view: GurpsView, caster: Person, focus: Focus | undefined): Circumstances {
  const sustained = sustainedBy(view, caster);
  const { totem } = caster.sheet;
  return {
    caster: { name: mention(caster), sustained, isTracked: true, isOpen: view.isOpen(caster) },
    sustaining: sustained.length,
    shock: shockOn(view, caster),
    focus: focus?.rating ?? 0,
    powerFocus: freePowerFocus(view, caster)?.rating ?? 0,
    karma: karmaLeft(caster),
    totem: totem === undefined ? undefined : findNamed("totem", totemCatalog.under(view.packs), totem, "totem"),
    night: view.scene.night,
    indoors: view.scene.indoors,
  };
}

export function drainReserves(game: GurpsGame, caster: Person): Values<typeof reserveFields> {
  neededTrait(caster, "st", "drain comes out of fatigue");
  neededTrait(caster, "ht", "drain can be injury");
  const { fatigue, injury } = reservesOf(caster);
  if (fatigue === 0) game.refuse(drainRules.collapse, `${caster.name} has no fatigue left, and must rest first.`);
  return { fatigue, hitPoints: injury, highPainThreshold: caster.sheet.highPainThreshold };
}

type Aids = Pick<ConjureResult, "foci" | "karmaSpent">;

export function spendAids(game: GurpsGame, caster: Person, focus: Focus | undefined, { foci, karmaSpent }: Aids): void {
  const powerFocus = freePowerFocus(game, caster);
  if (focus && foci.focus) spendFocus(game, caster, focus);
  if (powerFocus && foci.powerFocus) spendFocus(game, caster, powerFocus);
  spendKarma(game, caster, karmaSpent);
}

export function takeDrain(game: GurpsGame, caster: Person, { drain, overflow }: Cost): void {
  const taken = drain.amount === 0 ? "no" : `${drain.amount} ${drain.track} from`;
  harm(game, caster, drain, "drain", say`${caster} takes ${taken} drain`);
  if (overflow > 0)
    harm(game, caster, { amount: overflow, track: "injury" }, "drain", `The last ${overflow} of it is injury`);
}
