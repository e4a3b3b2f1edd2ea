import type { Conditional, Effect, Spell } from "../../content/effect.js";
import { optionFields, type SpellInput } from "./fields.js";

/** The inputs that matter to only some spells or effects. */
export const settledKeys = [...Object.keys(optionFields), "antithesis", "willing", "alienMind"];

const taken = { disguise: "disguise", horizon: "horizon", "alien-mind": "alienMind" } as const satisfies Record<
  string,
  keyof SpellInput
>;

/** Those of `settledKeys` that the caster settles for this spell with these effects. */
export function settledFor(spell: Spell, effects: readonly Effect[]): string[] {
  const conditionals: Conditional[] = [
    ...spell.grants,
    ...effects.flatMap(({ grants = [], apart, spends = [] }) => [...grants, ...(apart?.grants ?? []), ...spends]),
  ];
  const autoFire = effects.some(({ grants }) =>
    grants?.some((one) => one.kind === "quality" && one.quality === "auto-fire"),
  );
  return [
    ...new Set([
      ...(spell.takes ? [taken[spell.takes]] : []),
      ...(autoFire ? ["autoFire"] : []),
      ...conditionals.flatMap(({ when = {} }) => Object.keys(when)),
    ]),
  ];
}
