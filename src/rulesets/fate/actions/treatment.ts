import { defineAction, type Measures, type Plan } from "../../../engine/actions/index.js";
import { magicOutcomes } from "../dice/ladder.js";
import { type Magician, magicMeasures } from "../mechanics/magic.js";
import { namelessSides, type WithSides } from "../mechanics/sides.js";
import { check, type OrdinaryResult, ordinaryMeasures } from "./ordinary.js";
import { planSpell, type SpellResult } from "./spell.js";

type Result = OrdinaryResult | SpellResult;

const { drain, noDrain, takenOut } = magicMeasures;
const { success, outcome } = ordinaryMeasures;

/** A healing spell has the outcomes and the drain of magic, and any other treatment can fail. */
const measures = {
  outcome: { ...outcome, words: ["failure", "tie", ...magicOutcomes], of: (result) => result.outcome },
  success: { ...success, of: (result) => ("success" in result ? result.success : undefined) },
  drain: { ...drain, of: (result) => ("drain" in result ? drain.of(result) : undefined) },
  noDrain: { ...noDrain, of: (result) => ("drain" in result ? noDrain.of(result) : undefined) },
  takenOut: { ...takenOut, of: (result) => ("drain" in result ? takenOut.of(result) : undefined) },
} as const satisfies Measures<Result>;

export const treatment = defineAction({
  ...check,
  measures,
  examples: [],
  // `healer` is given for a spell.
  fromFlags: (): WithSides & { readonly healer?: Magician } => namelessSides("character"),
  plan(input, context): Plan<Result, typeof measures> {
    const { healer } = input;
    return healer ? planSpell(input, context, { caster: healer, using: "sorcery" }) : check.plan(input, context);
  },
});
