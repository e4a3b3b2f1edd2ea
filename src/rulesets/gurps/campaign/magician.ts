import type { Action } from "../../../engine/actions/action.js";
import { ofKind } from "../../../engine/campaigns/game.js";
import type { Effect } from "../../../engine/campaigns/state.js";
import { type Fields, type Given, optional } from "../../../engine/fields/fields.js";
import type { conditionFields, FociUsed, ratingFields } from "../mechanics/caster.js";
import type { Cost, reserveFields } from "../mechanics/drain.js";
import type { Stage, StagedContext } from "../mechanics/stage.js";
import { drainRules } from "../reference/rules.js";
import { nameLike } from "./fields.js";
import { type Focus, isUsed, powerFocusOf, spendFocus } from "./foci.js";
import { harm, reservesOf, shockOn } from "./harm.js";
import { spendKarma } from "./rolls.js";
import type { GurpsGame, GurpsShapes, GurpsView, Person } from "./shapes.js";
import { karmaLeft, neededTrait } from "./traits.js";

export const focusName = optional(
  nameLike({ label: "Focus", help: "The focus to use, or none. Without this, the best one that suits and is free." }, [
    "none",
    "ring",
  ]),
);

/** An action that knows who is at the table, and leaves the telling of its outcome to the campaign. */
export function onStage<F extends Fields, Result>(
  action: Action<F, Result, unknown>,
  stage: Stage,
): Action<F, Result, unknown> {
  return {
    ...action,
    plan(input, context): ReturnType<typeof action.plan> {
      const staged: StagedContext = { ...context, stage };
      return { ...action.plan(input, staged), describe: () => [] };
    },
  };
}

/** The spells that a caster keeps up without a lock. */
export function heldSpells(view: GurpsView, caster: Person): Effect<GurpsShapes>[] {
  return ofKind("spell", view.effectsOwnedBy(caster)).filter(({ data }) => data.lock === undefined);
}

export function sustainedBy(view: GurpsView, caster: Person): string[] {
  return heldSpells(view, caster).map(({ name }) => name);
}

export function freePowerFocus(view: GurpsView, owner: Person): Focus | undefined {
  const focus = powerFocusOf(owner);
  return focus && !isUsed(view, owner, focus) ? focus : undefined;
}

/** The Karma that one action is told of, which is more than it could use. */
export function karmaOffered(person: Person): number {
  return Math.min(99, karmaLeft(person));
}

interface Circumstances extends Given<typeof conditionFields & typeof ratingFields> {
  readonly karma: number;
  readonly totem: string | undefined;
  readonly night: boolean;
  readonly indoors: boolean;
}

/** What every magical action takes from the sheet and the scene. */
export function circumstancesOf(view: GurpsView, caster: Person, focus: Focus | undefined): Circumstances {
  return {
    sustaining: Math.min(20, sustainedBy(view, caster).length),
    shock: Math.min(100, shockOn(view, caster)),
    focus: focus?.rating ?? 0,
    powerFocus: freePowerFocus(view, caster)?.rating ?? 0,
    karma: karmaOffered(caster),
    totem: caster.sheet.totem,
    night: view.scene.night,
    indoors: view.scene.indoors,
  };
}

export function drainReserves(game: GurpsGame, caster: Person): Given<typeof reserveFields> {
  neededTrait(caster, "st", "drain comes out of fatigue");
  neededTrait(caster, "ht", "drain can be injury");
  const { fatigue, injury } = reservesOf(caster);
  if (fatigue === 0) game.refuse(drainRules.collapse, `${caster.name} has no fatigue left, and must rest first.`);
  return {
    fatigue: Math.max(1, fatigue),
    hitPoints: Math.max(-500, injury),
    highPainThreshold: caster.sheet.highPainThreshold,
  };
}

export function spendAids(
  game: GurpsGame,
  caster: Person,
  focus: Focus | undefined,
  { foci, karmaSpent }: { readonly foci: FociUsed; readonly karmaSpent: number },
): void {
  const powerFocus = freePowerFocus(game, caster);
  if (focus && foci.focus) spendFocus(game, caster, focus);
  if (powerFocus && foci.powerFocus) spendFocus(game, caster, powerFocus);
  spendKarma(game, caster, karmaSpent);
}

export function takeDrain(game: GurpsGame, caster: Person, { drain, overflow }: Cost): void {
  const { name } = caster;
  harm(
    game,
    caster,
    drain,
    "drain",
    `${name} takes ${drain.amount === 0 ? "no" : `${drain.amount} ${drain.track} from`} drain`,
  );
  if (overflow > 0)
    harm(game, caster, { amount: overflow, track: "injury" }, "drain", `The last ${overflow} of it is injury`);
}
