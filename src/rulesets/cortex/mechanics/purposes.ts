import { about, type Fact, type Line, line, type Phrase, say } from "../../../engine/facts/index.js";
import type { TraitKind } from "../content/catalogs.js";
import { d12, nameOf, noDie, pastD12, type Rank, type RankName } from "../dice/ranks.js";
import { spellRules } from "../reference/rules.js";
import { diminished, enhanced } from "./effect.js";

export const purposes = ["overcome", "attack", "create", "enhance", "diminish"] as const;

export type Aim =
  | { readonly purpose: "overcome" }
  | { readonly purpose: "attack" }
  | { readonly purpose: "create" | "enhance" | "diminish"; readonly trait: TraitKind; readonly rating: Rank };

/** What a spell does to one target. A spell that only overcomes has neither. */
export interface Impact {
  readonly stress?: RankName;
  readonly trait?: { readonly kind: TraitKind; readonly before: RankName; readonly after: RankName };
}

export function impactOf(aim: Aim, effect: Rank): Impact {
  if (aim.purpose === "overcome") return {};
  if (aim.purpose === "attack") return { stress: nameOf(effect) };
  const changed = (aim.purpose === "diminish" ? diminished : enhanced)(aim.rating, effect);
  const after = Math.min(changed, aim.trait === "asset" ? d12 : pastD12);
  return { trait: { kind: aim.trait, before: nameOf(aim.rating), after: nameOf(after) } };
}

/** Whether the spell works on a complication, which stays without being sustained. */
export function needsNoHolder(aim: Aim): boolean {
  return "trait" in aim && aim.trait === "complication";
}

/** Whether the spell's work outlasts it. */
export function isLasting(aim: Aim): boolean {
  return aim.purpose === "attack" || needsNoHolder(aim);
}

function attemptOf(aim: Aim): string {
  if (aim.purpose === "overcome") return "A spell to overcome an obstacle";
  if (aim.purpose === "attack") return "An attack spell";
  const article = aim.rating !== noDie ? `a ${nameOf(aim.rating)}` : aim.trait === "asset" ? "an" : "a";
  return `A spell to ${aim.purpose} ${article} ${aim.trait}`;
}

/** The rating that a spell works on is its target's to keep secret, and its name is its caster's. */
export function titleOf(aim: Aim, name?: Phrase): Fact {
  const named = (title: string): Phrase => (name ? say`${title} (${name})` : title);
  const unrated = attemptOf("rating" in aim ? { ...aim, rating: noDie } : aim);
  return about(["caster", "target"], named(attemptOf(aim)), about("caster", named(unrated), about("target", unrated)));
}

export const purposeLines: Partial<Record<Aim["purpose"], Line>> = {
  attack: line(spellRules.attack, "A hit deals its effect die as stress, a step less if the defender's is as large."),
  enhance: line(spellRules.enhance, "A larger effect die replaces the rating, and any other steps it up."),
  diminish: line(spellRules.diminish, "A larger effect die removes the trait, and any other steps it down."),
};

export function describeImpact(effect: RankName, { stress, trait }: Impact): string {
  if (effect === "none") return "The defender's effect die leaves nothing of the spell.";
  if (stress)
    return stress === "d12+" ? "Stress past d12: the target is stressed out." : `The target takes ${stress} stress.`;
  if (!trait) return `The effect is ${effect}.`;
  if (trait.after === "d12+") return "The complication goes past d12, and takes its bearer out.";
  if (trait.before === "none") return `It creates a ${trait.after} ${trait.kind}.`;
  return `The ${trait.before} ${trait.kind} ${trait.after === "none" ? "is gone" : `is now a ${trait.after}`}.`;
}
