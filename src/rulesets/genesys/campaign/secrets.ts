import type { IsOpen, Secrets } from "../../../engine/campaigns/index.js";
import { characteristics, conjure, type Grant, hasTrait } from "../content/index.js";
import { average } from "../dice/index.js";
import { isMishap } from "../mechanics/spending/mishaps.js";
import { nameOf } from "./effects/consequences.js";
import { type EffectOf, isFog } from "./effects/holdings.js";
import { noteOn } from "./effects/lasting.js";
import { isHidden } from "./roles.js";
import type { ActiveEffect, Shapes, View } from "./shapes.js";

type Known = ReturnType<Secrets<Shapes>["effect"]>;

/** Whether a grant would tell an illusion from the real thing. Only a real fog can hurt or hold anyone. */
function betrays(grant: Grant, inFog: boolean): boolean {
  if (grant.kind === "scope") return grant.scope === "detection-difficulty";
  if (grant.kind === "harm" || grant.kind === "quality") return inFog;
  return grant.kind === "hazard" || hasTrait([grant], "illusory");
}

function knownSpell(view: View, effect: EffectOf<"spell">, isOpen: IsOpen): Known {
  const { name, note, ends, owner, on } = effect;
  const { kind, spell, source, once, successes, extended, aftermath, grants, weapon } = effect.data;
  const compelled = isHidden(view.character(effect.data.compelled)) ? "" : effect.data.compelled;
  const cured = effect.data.cured?.filter(({ of }) => !isHidden(view.character(of)));
  const common = { kind, spell, source, once, compelled, ...(cured?.length && { cured }) };
  if (isOpen(owner)) return { name, note, ends, data: { ...common, grants, successes, extended, aftermath, weapon } };
  if (source === conjure.id || !(isFog(effect) || on.some(isOpen))) return undefined;
  const felt = grants.filter((grant) => !betrays(grant, isFog(effect)));
  return { name, note: noteOn(felt), ends, data: { ...common, grants: felt, successes: average } };
}

/** A signature goes by the trace that it was read from, or else by its bearer while they are in sight. */
function knownSubject(view: View, { source, about, trace }: EffectOf<"mark">["data"]): string | undefined {
  if (source === "terror") return undefined;
  const bearer = view.character(about);
  return trace ?? (bearer && !isHidden(bearer) ? about : undefined);
}

/** The sources of the marks that anyone can see on a character. */
const inPlainSight = ["cover", "guarded-stance", "open-guard", "prone", "fall"];

/** The traits of the marks that are about events, a weapon or an injury, and not about a signature. */
const aboutNoSecret = ["cannot-predict-these-events", "out-of-ammunition", "injury-treated"] as const;

function knownMark(view: View, effect: EffectOf<"mark">, isOpen: IsOpen): Known {
  const { name, note, ends, owner, on, data } = effect;
  const { kind, source, grants, once, about } = data;
  if (hasTrait(grants, "newly-dead") || hasTrait(grants, "aloft") || inPlainSight.includes(source)) return effect;
  // Both mishaps of this name mean that somebody has noticed the character.
  if (source === "exposed" || !(isOpen(owner) || on.some(isOpen))) return undefined;
  if (hasTrait(grants, "counterspelled") && isHidden(view.character(owner))) return undefined;
  if (aboutNoSecret.some((trait) => hasTrait(grants, trait))) return effect;
  const subject = knownSubject(view, data);
  const plain = isMishap(source) ? "Mishap" : about === undefined ? name : nameOf(source);
  return {
    name: subject === undefined ? plain : `${plain} (${data.trace ?? view.character(subject)?.name})`,
    note,
    ends,
    data: { kind, source: isMishap(source) ? "mishap" : source, grants, once, about: subject?.toLowerCase() },
  };
}

function knownEffect(view: View, effect: ActiveEffect, isOpen: IsOpen): Known {
  const { data, on } = effect;
  if (data?.kind === "spell") return knownSpell(view, { ...effect, data }, isOpen);
  if (data?.kind === "mark") return knownMark(view, { ...effect, data }, isOpen);
  if (data?.kind === "delayed") return isOpen(effect.owner) ? { name: effect.name, ends: effect.ends } : undefined;
  return on.some(isOpen) ? effect : undefined;
}

export const secrets: Secrets<Shapes> = {
  moves: [
    "spell",
    "check",
    "attack",
    "maneuver",
    "counterspell",
    "shake-off",
    "see-through",
    "recover",
    "medicine",
    "treat-injury",
    "painkiller",
    "perceive",
    "project",
    "return",
    "assense",
    "sense-body",
    "advance",
  ],
  choices: ["spend", "recipient", "target", "victim", "reply-with", "concentrate", "react", "turned", "cheat", "cure"],
  guesses: { sheet: ["soak", "meleeDefense", "rangedDefense", "adversary", "silhouette"], scene: ["background"] },
  isBinding: ({ data }) => data?.kind === "delayed" || (data?.kind === "mark" && data.source !== "counterspell"),
  standIn: () => ({
    sheet: {
      kind: "rival",
      ...Object.fromEntries(characteristics.map((name) => [name, 2])),
      soak: 3,
      woundThreshold: 10,
      // Any of them might be a spirit, so a projecting caster gets odds against all.
      talents: ["dual-natured"],
    },
  }),
  scene: ({ scene: { playerPoints, gmPoints } }) => ({ playerPoints, gmPoints }),
  effect: knownEffect,
};
