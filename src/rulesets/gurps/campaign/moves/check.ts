import { findNamed, need } from "../../../../engine/basics/index.js";
import { defineMove, findWard, readWard, requireWardMeans, wardField } from "../../../../engine/campaigns/index.js";
import { type Modifier, modifier } from "../../../../engine/facts/index.js";
import { freeText, optional } from "../../../../engine/fields/index.js";
import { check } from "../../actions/check.js";
import { ordinaryWillTest } from "../../dice/success.js";
import { rollModifier, score, sustainingModifiers } from "../../mechanics/caster.js";
import { playRules } from "../../reference/campaign-rules.js";
import { rollRules } from "../../reference/rules.js";
import { weaponFocusFor } from "../foci.js";
import { shockOn } from "../harm.js";
import { sustainedBy } from "../magician.js";
import { type GurpsGame, type Person, shapes } from "../shapes.js";
import { rollerOf, spendKarma, type Trait, traitNames, traitTerms } from "../traits.js";
import { attempt, canAct } from "../turns.js";

interface Rollable {
  readonly id: string;
  readonly name: string;
  readonly trait?: Trait;
  readonly skill?: number;
}

const shockProof: readonly (Trait | undefined)[] = ["st", "ht", "will"];
const magicalSkills = ["sorcery", "conjuring"];

export function rollables({ sheet }: Person): Rollable[] {
  const best = (skills: object): number | undefined => Math.max(0, ...Object.values(skills)) || undefined;
  const skills: [string, number | undefined][] = [
    ...Object.entries(sheet.skills),
    ["Sorcery", best(sheet.sorcery)],
    ["Conjuring", best(sheet.conjuring)],
    ["Magical Theory", sheet.magicalTheory],
  ];
  return [
    ...(Object.entries(traitNames) as [Trait, string][]).map(([trait, name]) => ({ id: trait, name, trait })),
    ...skills.flatMap(([name, skill]) => (skill === undefined ? [] : [{ id: name.toLowerCase(), name, skill }])),
  ];
}

function rolledBy(person: Person, input: { readonly trait?: string; readonly skill?: number }): Rollable {
  const { trait = "skill", skill } = input;
  if (skill !== undefined) return { id: trait.toLowerCase(), name: trait, skill };
  const named = need(input, "trait", "the roll is against a trait, or a skill's level");
  return findNamed("trait", rollables(person), named, "trait");
}

/** The level, and then what a character's foci, wounds and spells add to it. */
export function skillTerms(game: GurpsGame, person: Person, { id, name, trait, skill = 0 }: Rollable): Modifier[] {
  const sustained = magicalSkills.includes(id) ? sustainedBy(game, person) : [];
  return [
    ...(trait
      ? traitTerms(game, person, trait, "the roll is against it")
      : [modifier(rollRules.successRoll, name, skill)]),
    modifier(playRules.weaponFocus, "weapon focus", weaponFocusFor(person, name)?.rating ?? 0),
    modifier(rollRules.shock, "shock", shockProof.includes(trait) ? 0 : -shockOn(game, person)),
    ...sustainingModifiers(rollRules.sustaining, sustained),
  ];
}

export const rollCheck = defineMove(shapes, {
  name: "Success roll",
  summary: check.summary,
  action: check,
  takesTurn: true,
  as: "Who rolls.",
  fields: {
    trait: optional(
      freeText({
        label: "Trait",
        help: "ST, DX, IQ, HT, Will, or a skill on the sheet.",
        examples: ["will", "dx", "guns"],
      }),
    ),
    skill: optional(score("Skill", "The level to roll against, in place of the sheet's.")),
    modifier: rollModifier("Any other modifier on the roll."),
    ward: wardField("A ward to assense, with IQ, while perceiving or projecting."),
  },
  examples: [
    { about: "A roll against an attribute", input: { as: "mage", trait: "ht" } },
    { about: "The guard shoots in poor light", input: { as: "guard", trait: "guns", modifier: -2 } },
    { about: "A skill that is not on the sheet", input: { as: "mage", skill: 11 } },
  ],
  suggest: (_, person) => ({ trait: person ? rollables(person).map(({ name }) => name) : [] }),
  run(game, request): void {
    const person = request.actor();
    const { input } = request;
    const rolled = rolledBy(person, input);
    const ward = findWard(game, person, input.ward);
    if (ward)
      requireWardMeans(
        rolled.trait === "iq" && person.status.presence !== "physical",
        "an IQ roll, with Astral Perception in use",
      );
    if (!canAct(game, person)) return;
    const terms = [
      ...skillTerms(game, person, rolled),
      ...game.modifiers(person, "check"),
      modifier(rollRules.situation, "modifier", input.modifier),
    ];
    const task =
      rolled.trait === "will"
        ? { terms, rule: rollRules.willRoll, test: ordinaryWillTest }
        : { terms, rule: rollRules.successRoll };
    const result = attempt(game, person, check, { roller: rollerOf(person), against: rolled.name, task });
    spendKarma(game, person, result?.karmaSpent ?? 0);
    if (ward && result?.success) readWard(game, person, ward);
  },
});
