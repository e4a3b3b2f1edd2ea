import type { Context } from "../../../../engine/actions/index.js";
import { about, inFull, type Modifier, modifier, sumLine, total } from "../../../../engine/facts/index.js";
import { textOf } from "../../content/effect.js";
import { horizons } from "../../content/spells/predict.js";
import { easy, formidable, nameDifficulty } from "../../dice/faces.js";
import type { PoolModifier } from "../../dice/pool.js";
import { rules } from "../../reference/rules.js";
import { backgroundModifier } from "../check.js";
import type { Design } from "./design.js";
import type { SpellInput } from "./fields.js";

function baseDifficulty(input: SpellInput, { spell, adept }: Design): Modifier[] {
  if (adept) return [modifier(rules.adeptAugment, "Qi Augment", easy)];
  const rule = textOf(spell);
  if (spell.takes === "horizon") return [modifier(rule, `${spell.name} (${input.horizon})`, horizons[input.horizon])];
  const alien = spell.takes === "alien-mind" ? [modifier(rule, "alien mind", input.alienMind)] : [];
  return [modifier(rule, spell.name, spell.difficulty), ...alien];
}

/** `surcharges` count as effects do, and `discounts` are those of an implement. */
export function difficultyOf(
  input: SpellInput,
  design: Design,
  { surcharges, discounts }: { surcharges: readonly Modifier[]; discounts: readonly Modifier[] },
  context: Context,
): number {
  const base = baseDifficulty(input, design);
  const costs = design.picks.map(({ effect, cost, copies, costRule }) =>
    modifier(costRule, effect.name, cost * copies),
  );
  const priced = [...base, ...costs, ...surcharges];
  const terms = [...priced, ...discounts];
  terms.push(
    modifier(
      rules.discountFloor,
      "to stay at the base",
      Math.max(0, Math.min(total(base), total(priced)) - total(terms)),
    ),
  );
  terms.push(modifier(rules.easyFloor, "to stay at Easy", Math.max(0, easy - total(terms))));
  const difficulty = total(terms);
  const sum = sumLine(rules.spellDifficulty, "Difficulty", terms);
  if (difficulty > formidable) {
    context.refuse(
      rules.difficultyCap,
      `${inFull(sum.text)}. No spell can be cast above difficulty ${nameDifficulty(formidable)}.`,
    );
  }
  context.explain(about("caster", sum));
  return difficulty;
}

export function castingPenalties(input: SpellInput): PoolModifier[] {
  return [
    backgroundModifier(input.background),
    ["setback", modifier(rules.castingPenalties, "no hand free", input.handsFull ? 1 : 0)],
    ["setback", modifier(rules.castingPenalties, "unable to speak", input.silenced ? 2 : 0)],
    ["setback", modifier(rules.castingPenalties, "hampered", input.hampered ? 1 : 0)],
    ["upgrade-difficulty", modifier(rules.castingPenalties, "distracted", input.distracted ? 1 : 0)],
    ["upgrade-difficulty", modifier(rules.counterspell, "counterspell", input.counterspelled ? 1 : 0)],
  ];
}
