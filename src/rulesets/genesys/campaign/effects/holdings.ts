import { loosely } from "../../../../dice/index.js";
import { type Rule, tableRules } from "../../../../engine/basics/index.js";
import { ofKind } from "../../../../engine/campaigns/index.js";
import { type Modifier, mention, modifier } from "../../../../engine/facts/index.js";
import { entryIn } from "../../../../engine/fields/index.js";
import {
  amountOf,
  type CheckTag,
  type Condition,
  curse,
  type Grant,
  hasScope,
  hasTrait,
  modifiables,
  spellCatalog,
  type Trait,
  textOf,
} from "../../content/index.js";
import { auraBoons, auraMishaps } from "../../mechanics/spending/aura.js";
import { campaignRules, rules } from "../../reference/index.js";
import type { ActiveEffect, Character, View } from "../shapes.js";
import type { EffectData } from "./effect-data.js";

export type GrantOf<Kind extends Grant["kind"]> = Extract<Grant, { kind: Kind }>;

/** A grant that a character is under. */
export interface Held<G extends Grant = Grant> {
  readonly effect: ActiveEffect;
  readonly grant: G;
  readonly rule: Rule;
}

export type EffectOf<Kind extends EffectData["kind"]> = ActiveEffect & { data: Extract<EffectData, { kind: Kind }> };

export function spellsIn(view: View): EffectOf<"spell">[] {
  return ofKind("spell", view.effects());
}

export function spellsOn(view: View, character: Character): EffectOf<"spell">[] {
  return ofKind("spell", view.effectsOn(character));
}

export function grantsOf({ data }: ActiveEffect): readonly Grant[] {
  return data && "grants" in data ? data.grants : [];
}

/** Whether a spell's Compulsion is on another of its targets. */
export function isSpared({ data }: ActiveEffect, { id }: Character): boolean {
  return data?.kind === "spell" && (data.compelled ?? id) !== id;
}

/** What an effect does to one of those under it. */
export function grantsOn(effect: ActiveEffect, character: Character): readonly Grant[] {
  const cured = (effect.data?.kind === "spell" && effect.data.cured) || [];
  return grantsOf(effect).filter(
    (grant) =>
      !(isSpared(effect, character) && hasTrait([grant], "compelled")) &&
      !cured.some(({ of, status }) => of === character.id && status === statusIn(grant)),
  );
}

/** The name of the ongoing status that a grant is, if it is one. */
export function statusIn(grant: Grant): string | undefined {
  if (grant.kind === "condition") return grant.condition;
  return grant.kind === "harm" && grant.at !== "the-end" ? "harm" : undefined;
}

export function spellOf({ data }: ActiveEffect): string | undefined {
  return data?.kind === "spell" ? data.spell : undefined;
}

/** Of a penalty that the Curses of several casters give, only the heaviest counts. */
function withoutRepeats(all: readonly Held[]): Held[] {
  const kindOf = ({ grant }: Held): string => JSON.stringify({ ...grant, amount: 0 }, Object.keys(grant).sort());
  const weightOf = ({ grant }: Held): number => Math.abs(amountOf([grant], () => true));
  const penalties = all
    .filter(({ effect, grant }) => spellOf(effect) === curse.id && grantsOf(effect).includes(grant))
    .sort((a, b) => weightOf(a) - weightOf(b));
  const heaviest = [...new Map(penalties.map((one) => [kindOf(one), one])).values()];
  return all.filter((one) => heaviest.includes(one) || !penalties.includes(one));
}

/** The rules of the marks that nobody buys with symbols, by source. */
const markRules: Readonly<Record<string, Rule>> = {
  aim: campaignRules.aim,
  cover: campaignRules.cover,
  "guarded-stance": campaignRules.guardedStance,
  assist: campaignRules.assist,
  opening: campaignRules.engagedShots,
};

export function ruleOf({ packs }: View, { data }: ActiveEffect): Rule {
  if (data?.kind === "injury") return rules.criticalInjury;
  if (data?.kind === "spell") {
    const spell = spellCatalog.under(packs).find(({ id }) => id === data.spell);
    return spell ? textOf(spell) : rules.customSpells;
  }
  const source = data?.kind === "mark" ? data.source : "";
  const bought = [...auraBoons, ...auraMishaps].find(({ id }) => id === source);
  return bought?.rule ?? entryIn(markRules, source) ?? rules.spending;
}

/** Every grant of one kind on a character, be it from a spell, a power, an injury, a spend or the GM's own effect. */
export function held<Kind extends Grant["kind"]>(view: View, character: Character, kind: Kind): Held<GrantOf<Kind>>[] {
  const all = view.effectsOn(character).flatMap((effect): Held[] => [
    ...grantsOn(effect, character).map((grant) => ({ effect, grant, rule: ruleOf(view, effect) })),
    ...effect.modifiers.flatMap(({ on, amount }) => {
      const grant = modifiables.get(on)?.grant(amount);
      return grant ? [{ effect, grant, rule: tableRules.adjustment }] : [];
    }),
  ]);
  return withoutRepeats(all.filter(({ grant }) => grant.kind === kind)) as Held<GrantOf<Kind>>[];
}

export function termOf({ effect, grant, rule }: Held<Grant & { amount?: number }>): Modifier {
  return modifier(rule, mention(effect), grant.amount ?? 0);
}

export function covers(checks: readonly CheckTag[] | undefined, tags: readonly CheckTag[]): boolean {
  return !checks || checks.some((tag) => tag === "all" || tags.includes(tag));
}

/** The effect that gives a character the trait, if any does. */
export function sourceOf(view: View, character: Character, trait: Trait): ActiveEffect | undefined {
  return view.effectsOn(character).find((effect) => hasTrait(grantsOn(effect, character), trait));
}

/** The mark that gives a character the trait for one signature or some events, if any does. */
export function markAbout(
  view: View,
  character: Character,
  trait: Trait,
  subject: string,
): EffectOf<"mark"> | undefined {
  return ofKind("mark", view.effectsOn(character)).find(
    ({ data }) => hasTrait(data.grants, trait) && loosely(data.about ?? "") === loosely(subject),
  );
}

/** The effect that puts a character in the condition, if any does. */
export function causeOf(view: View, character: Character, condition: Condition): ActiveEffect | undefined {
  if (condition === "immobilized" && sourceOf(view, character, "cannot-be-immobilized")) return undefined;
  return held(view, character, "condition").find(({ grant }) => grant.condition === condition)?.effect;
}

/** The shape that a character's gear has melded into, if any. */
export function meldingOf(view: View, character: Character): ActiveEffect | undefined {
  return view.effectsOn(character).find((effect) => {
    const has = (trait: Trait): boolean => hasTrait(grantsOf(effect), trait);
    return has("true-form") || (has("changed-form") && !has("keeps-gear") && !has("illusory"));
  });
}

export function isFog(effect: ActiveEffect): boolean {
  return hasScope(grantsOf(effect), "area");
}

/** Whether a fog leaves this viewer's sight alone, from the side of it that they are on. */
export function seesThrough(fog: ActiveEffect, viewer: Character): boolean {
  const grants = grantsOf(fog);
  if (hasTrait(grants, "darkness") && viewer.sheet.talents.includes("dark-vision")) return true;
  return hasTrait(grants, fog.on.includes(viewer.id) ? "clear-from-inside" : "clear-from-outside");
}
