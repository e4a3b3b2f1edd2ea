import { type Rule, tableRules } from "../../../engine/rule.js";
import { type Modifier, modifier } from "../../../engine/working.js";
import { spellCatalog } from "../content/catalogs.js";
import { textOf } from "../content/effect.js";
import { type Grant, hasTrait } from "../grants.js";
import { rules } from "../rules.js";
import { auraBoons, auraMishaps } from "../spending/aura.js";
import type { CheckTag, Condition, Trait } from "../vocabulary.js";
import type { EffectData } from "./effect-data.js";
import { modifiables } from "./modifiable.js";
import type { ActiveEffect, Character, View } from "./shapes.js";

export type GrantOf<Kind extends Grant["kind"]> = Extract<Grant, { kind: Kind }>;

/** A grant that a character is under. */
export interface Held<G extends Grant = Grant> {
  readonly effect: ActiveEffect;
  readonly grant: G;
  readonly rule: Rule;
}

export type EffectOf<Kind extends EffectData["kind"]> = ActiveEffect & { data: Extract<EffectData, { kind: Kind }> };

export function grantsOf({ data }: ActiveEffect): readonly Grant[] {
  return data && "grants" in data ? data.grants : [];
}

/** Whether a spell's Compulsion is on another of its targets. */
export function isSpared({ data }: ActiveEffect, { id }: Character): boolean {
  return data?.kind === "spell" && (data.compelled ?? id) !== id;
}

/** What an effect does to one of those under it. */
export function grantsOn(effect: ActiveEffect, character: Character): readonly Grant[] {
  const grants = grantsOf(effect);
  return isSpared(effect, character) ? grants.filter((grant) => !hasTrait([grant], "compelled")) : grants;
}

export function ruleOf({ packs }: View, { data }: ActiveEffect): Rule {
  if (data?.kind === "injury") return rules.criticalInjury;
  if (data?.kind === "spell") {
    const spell = spellCatalog.under(packs).find(({ id }) => id === data.spell);
    return spell ? textOf(spell) : rules.customSpells;
  }
  const source = data?.kind === "mark" ? data.source : undefined;
  return [...auraBoons, ...auraMishaps].find(({ id }) => id === source)?.rule ?? rules.spending;
}

/** Every grant of one kind on a character, be it from a spell, a power, an injury, a spend or the GM's own effect. */
export function held<Kind extends Grant["kind"]>(view: View, character: Character, kind: Kind): Held<GrantOf<Kind>>[] {
  return view
    .effectsOn(character)
    .flatMap((effect): Held[] => [
      ...grantsOn(effect, character).map((grant) => ({ effect, grant, rule: ruleOf(view, effect) })),
      ...effect.modifiers.flatMap(({ on, amount }) => {
        const grant = modifiables.get(on)?.grant(amount);
        return grant ? [{ effect, grant, rule: tableRules.adjustment }] : [];
      }),
    ])
    .filter((one): one is Held<GrantOf<Kind>> => one.grant.kind === kind);
}

export function termOf({ effect, grant, rule }: Held<Grant & { amount?: number }>): Modifier {
  return modifier(rule, effect.name, grant.amount ?? 0);
}

export function covers(checks: readonly CheckTag[] | undefined, tags: readonly CheckTag[]): boolean {
  return !checks || checks.some((tag) => tag === "all" || tags.includes(tag));
}

/** The effect that gives a character the trait, if any does. */
export function sourceOf(view: View, character: Character, trait: Trait): ActiveEffect | undefined {
  return view.effectsOn(character).find((effect) => hasTrait(grantsOn(effect, character), trait));
}

/** The effect that puts a character in the condition, if any does. */
export function causeOf(view: View, character: Character, condition: Condition): ActiveEffect | undefined {
  if (condition === "immobilized" && sourceOf(view, character, "cannot-be-immobilized")) return undefined;
  return held(view, character, "condition").find(({ grant }) => grant.condition === condition)?.effect;
}

export function isFog(effect: ActiveEffect): boolean {
  return grantsOf(effect).some((grant) => grant.kind === "scope" && grant.scope === "area");
}

/** Whether a fog leaves this viewer's sight alone, from the side of it that they are on. */
export function seesThrough(fog: ActiveEffect, viewer: Character): boolean {
  const grants = grantsOf(fog);
  if (hasTrait(grants, "darkness") && viewer.sheet.talents.includes("dark-vision")) return true;
  return hasTrait(grants, fog.on.includes(viewer.id) ? "clear-from-inside" : "clear-from-outside");
}
