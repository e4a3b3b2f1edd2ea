import { findNamed, LeylineError, lookUp, need, reject } from "../../../../engine/basics/index.js";
import { about, say } from "../../../../engine/facts/index.js";
import type { SpellParts } from "../../actions/spell.js";
import type { TraitKind } from "../../content/catalogs.js";
import { d12, nameOf, noDie, type Rank } from "../../dice/ranks.js";
import { diminished, enhanced } from "../../mechanics/effect.js";
import type { Aim } from "../../mechanics/purposes.js";
import { harmRules } from "../../reference/campaign-rules.js";
import type { CortexCharacter, CortexGame, CortexView, Shift } from "../shapes.js";
import { assetsOf, dispel } from "../traits/assets.js";
import { addComplication, aurasOf, complicationsOf } from "../traits/complications.js";
import { type Ailment, ailmentFrom, ailmentsOf, refuseUnhurt, takeHarm } from "../traits/harm.js";
import { labelOf, owned, type Rated } from "../traits/rated.js";

interface Aiming {
  readonly game: CortexGame;
  readonly caster: CortexCharacter;
  readonly targets: readonly CortexCharacter[];
  readonly input: Readonly<{ purpose?: Aim["purpose"]; trait: TraitKind; name?: string; place: boolean }>;
}

/** What a spell is meant to do, and to whom. */
export interface AimedSpell extends Pick<SpellParts, "name"> {
  readonly aim: Aim;
  /** One for each effect die. `undefined` is the place, or an obstacle. */
  readonly bearers: readonly (CortexCharacter | undefined)[];
  /** Whether the bearers roll to defend. */
  readonly resisted: boolean;
  /** The stress or complication that it enhances or diminishes. */
  readonly ailment?: Ailment;
  /** Does the spell's work on one bearer, and returns what lasts only as long as the spell. */
  land(bearer: CortexCharacter | undefined, effect: Rank): Shift[];
}

function shifted(game: CortexGame, bearer: CortexCharacter | undefined, asset: Rated, to: Rank): Shift[] {
  const [from, after] = [asset.rank, Math.min(d12, to)];
  const now =
    after === noDie ? "gone while the spell lasts" : `${from === noDie ? "a" : "now a"} ${nameOf(after)} asset`;
  game.report(about(bearer ?? "caster", say`${owned(bearer, labelOf(asset))} is ${now}.`));
  return [{ asset: asset.id, bearer: bearer?.id, steps: after - from }];
}

/** Diminishes an asset to nothing. The spells in it end, and the rest of it is only held down. */
function removed(game: CortexGame, bearer: CortexCharacter | undefined, asset: Rated): Shift[] {
  dispel(game, bearer, asset.id);
  const left = lookUp(assetsOf(game, bearer), asset.id);
  if (left) return shifted(game, bearer, { ...left, id: asset.id }, noDie);
  game.report(about(bearer ?? "caster", say`${owned(bearer, labelOf(asset))} is gone.`));
  return [];
}

function creating({ game, caster, targets, input }: Aiming): AimedSpell {
  const { trait } = input;
  const name = need(input, "name", `the new ${trait} has to be called something`);
  const fallback = targets.length === 0 && trait === "asset" && !input.place ? caster : undefined;
  return {
    aim: { purpose: "create", trait, rating: noDie },
    name,
    bearers: targets.length > 0 ? targets : [fallback],
    resisted: trait === "complication",
    land(bearer, effect): Shift[] {
      if (trait === "asset") return shifted(game, bearer, { id: name, rank: noDie }, effect);
      addComplication(game, bearer, name, effect);
      return [];
    },
  };
}

function changing({ game, caster, targets, input }: Aiming, purpose: "enhance" | "diminish"): AimedSpell {
  if (targets.length > 1) reject(`A spell can ${purpose} a trait of one character, not ${targets.length}.`, "at");
  const typed = need(input, "name", `the spell must ${purpose} some asset or complication`);
  const owner = targets[0] ?? caster;
  const own = input.place ? [] : ailmentsOf(game, owner);
  const onPlace = [...ailmentsOf(game), ...aurasOf(game).map((aura) => ailmentFrom(game, aura))];
  const personal = input.place ? [] : [...assetsOf(game, owner), ...own];
  if (typed === "stress" && !lookUp(personal, typed)) refuseUnhurt(`${owner.name} has no stress.`, targets.length > 0);
  const found = findNamed("asset or complication", [...personal, ...assetsOf(game), ...onPlace], typed, "name");
  const ailment = [...own, ...onPlace].find((one) => one === found);

  if (ailment?.kind === "trauma" || (ailment?.kind === "stress" && purpose === "enhance")) {
    game.refuse(harmRules.healingSpells, `A spell cannot ${purpose} ${found.id}. It can diminish stress, or attack.`);
  }
  const bearer = personal.includes(found) ? owner : undefined;
  const rating = Math.min(d12, found.rank);
  const change = purpose === "enhance" ? enhanced : diminished;
  return {
    aim: { purpose, trait: ailment ? "complication" : "asset", rating },
    name: labelOf(found),
    bearers: [bearer],
    resisted: (purpose === "enhance") === (ailment !== undefined),
    ailment,
    land(_, effect): Shift[] {
      const after = change(rating, effect);
      if (!ailment) return after === noDie ? removed(game, bearer, found) : shifted(game, bearer, found, after);
      ailment.rate(after);
      return [];
    },
  };
}

/** Who rolls to defend. A caster does not resist their own spell, so one roll cannot serve for both them and a foe. */
export function defendersOf({ bearers, resisted }: AimedSpell, caster: CortexCharacter): CortexCharacter[] {
  const others = bearers.filter((bearer): bearer is CortexCharacter => bearer !== undefined && bearer !== caster);
  if (!resisted || others.length === 0) return [];
  if (bearers.includes(caster)) reject("A spell that others resist cannot also be aimed at its caster.", "at");
  return others;
}

/** What a spell is for when the caster does not say. */
export function usualPurpose(isAimedAtOthers: boolean): Aim["purpose"] {
  return isAimedAtOthers ? "attack" : "overcome";
}

/** Whether a spell helps whom it is cast on, going by its inputs as they are typed. */
export function isHelpful(view: CortexView, { purpose, trait, name }: Readonly<Record<string, unknown>>): boolean {
  if (purpose === "create") return trait !== "complication";
  if (purpose !== "enhance" && purpose !== "diminish") return false;
  const burdens = [{ id: "stress" }, ...view.characters().flatMap((one) => complicationsOf(view, one))];
  return (purpose === "diminish") === (lookUp(burdens, String(name)) !== undefined);
}

export function aimSpell(aiming: Aiming): AimedSpell {
  const { game, caster, targets, input } = aiming;
  const purpose = input.purpose ?? usualPurpose(targets.some((target) => target !== caster));
  if (purpose === "create") return creating(aiming);
  if (purpose === "enhance" || purpose === "diminish") return changing(aiming, purpose);
  if (purpose === "attack" && (targets.length === 0 || targets.includes(caster))) {
    const code = targets.length === 0 ? "missing-value" : "bad-value";
    throw new LeylineError(code, "An attack needs a target other than its caster.", { field: "at" });
  }
  return {
    aim: { purpose },
    name: input.name,
    bearers: targets.length > 0 ? targets : [undefined],
    resisted: true,
    land(bearer, effect): Shift[] {
      if (bearer && purpose === "attack") takeHarm(game, bearer, "stress", effect);
      return [];
    },
  };
}
