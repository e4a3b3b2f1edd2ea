import { findNamed, LeylineError, reject, tableRules } from "../../../../engine/basics/index.js";
import { defineMove } from "../../../../engine/campaigns/index.js";
import { about, count, line, modifier, openly, reminder, say } from "../../../../engine/facts/index.js";
import { forOneRoll, integer, oneOf, toggle } from "../../../../engine/fields/index.js";
import { treatment } from "../../actions/treatment.js";
import { costMenus, describeCost, nameCost } from "../../mechanics/costs.js";
import { optionalText } from "../../mechanics/fields.js";
import { harmRules } from "../../reference/campaign-rules.js";
import { drainRules } from "../../reference/rules.js";
import { absorbChoices } from "../absorbing.js";
import { giveBoost } from "../aspects.js";
import { applyCost, reinforceChoice } from "../costs.js";
import { isTreatable, replaceChoice, startRecovery, takeHit, trackField } from "../harm.js";
import { endScenario } from "../moments.js";
import { requireMagician, requireReach } from "../planes.js";
import { attemptFields, pay, roll, rolledMove } from "../rolling.js";
import { seenBy } from "../secrets.js";
import { type FateCharacter, type FateView, mostAspects, shapes } from "../shapes.js";
import { skillsFor, suggestStunts, untreatedConsequences } from "../suggestions.js";
import { type ConsequenceEffect, consequencesOf, slots } from "../tracks.js";
import { addFatePoints, isMagical, magicOf, needRating, otherSide, sideOf, skillName } from "../traits.js";

const wounded = [{ input: { action: "hit", at: ["mage"], stress: 5 } }];
const selfTreatment = 2;

export const hit = defineMove(shapes, {
  name: "Deal stress",
  summary: "Deal stress from a fall, a blast or anything else, past any armor or resistance.",
  at: "Each character who is hit.",
  fields: { stress: integer({ label: "Stress", help: "The size of the hit.", min: 1, max: 100 }), track: trackField },
  choices: { absorb: absorbChoices.absorb, ...replaceChoice },
  examples: [
    { about: "A bad fall", input: { at: ["mage"], stress: 4 }, choices: { absorb: ["box-2+mild:Sore Knee"] } },
  ],
  run(game, request): void {
    const { stress, track } = request.input;
    for (const victim of request.targets().length > 0 ? request.targets() : [request.target()]) {
      takeHit(game, { victim, stress, track, choice: "absorb" }, otherSide(sideOf(game, victim)));
    }
  },
});

export const concede = defineMove(shapes, {
  name: "Concede",
  summary: "Leave the conflict before the next roll, for fate points.",
  as: "Who gives in.",
  fields: {},
  examples: [{ about: "The mage has had enough", input: { as: "mage" }, after: wounded }],
  run(game, request): void {
    const character = request.actor();
    const { name, status, condition } = character;
    if (status.conceded) reject(`${name} has conceded already.`, "as");
    if (condition !== "active") game.refuse(tableRules.outOfAction, `${name} is out, so it is too late to concede.`);
    const points = 1 + consequencesOf(game, character).filter(({ data }) => data.fresh).length;
    addFatePoints(character, points);
    status.conceded = true;
    game.explain(
      about(character, reminder(harmRules.conceding, say`${character} loses the conflict, but is not taken out.`)),
    );
    const conceded = say`${character} concedes, and gains ${count(points, "fate point")}.`;
    game.report(about(character, conceded, openly(say`${character} concedes.`)));
  },
});

/** Of anyone but a friend, a player can treat only what the players know of, so that trying tells them nothing. */
function toTreat(view: FateView, healer: FateCharacter, patient: FateCharacter, typed?: string): ConsequenceEffect {
  const isSecret = view.isKeptFrom(healer, patient);
  const open = consequencesOf(seenBy(view, isSecret && sideOf(view, patient) === "gm" ? healer : patient), patient)
    .filter(isTreatable)
    .sort((one, other) => slots[one.data.slot].absorbs - slots[other.data.slot].absorbs);
  const known = isSecret ? ", as far as the players know. The GM can reveal one" : "";
  const [mildest] = open;
  // A healer who has nothing to treat on themself has yet to name the patient.
  const code = patient === healer ? "missing-value" : "bad-value";
  if (!mildest) throw new LeylineError(code, `${patient.name} has no consequence that needs treatment${known}.`);
  if (typed === undefined) return mildest;
  const named = open.map((effect) => ({ id: effect.data.slot, name: effect.name, aliases: [effect.id], effect }));
  return findNamed("untreated consequence", named, typed, "consequence").effect;
}

export const recover = defineMove(shapes, {
  name: "Treatment",
  summary: "Treat a consequence, with a skill or a healing spell, so that it clears in time.",
  action: treatment,
  as: "Who treats it.",
  at: "The patient, if it is someone else.",
  ...rolledMove,
  fields: {
    consequence: forOneRoll(optionalText("Consequence", "Its slot or name, if not the mildest.", ["mild", "moderate"])),
    skill: optionalText("Skill", "Lore for the body and Empathy for the mind, unless given.", ["Sorcery", "Lore"]),
    ...attemptFields,
  },
  aim: () => ({ friendly: true }),
  suggest: (view, actor) => ({
    ...suggestStunts(view, actor),
    consequence: untreatedConsequences(view),
    skill: skillsFor(actor),
  }),
  examples: [
    { about: "First aid", input: { as: "shaman", at: ["mage"] }, after: wounded },
    { about: "A healing spell on oneself", input: { as: "mage", skill: "Sorcery" }, after: wounded },
  ],
  run(game, request): void {
    const { input } = request;
    const actor = request.actor();
    const patient = request.target(actor);
    if (patient.condition === "dead") game.refuse(tableRules.outOfAction, `${patient.name} is dead.`);
    const consequence = toTreat(game, actor, patient, input.consequence);
    const { slot, track } = consequence.data;
    const skill = skillName(actor, input.skill ?? (track === "physical" ? "Lore" : "Empathy"));
    requireReach(game, actor, patient);
    if (isMagical(skill)) requireMagician(game, actor, "cast");
    const difficulty = slots[slot].absorbs;
    const treating = say`Treating ${consequence} has a difficulty of ${difficulty}.`;
    game.explain(about([actor, patient], line(harmRules.recovery, treating)));
    const extra = { opposition: [modifier(harmRules.recovery, "on oneself", patient === actor ? selfTreatment : 0)] };
    const attempt = { input, actor, targets: [patient], skill, intent: "overcome" } as const;
    const result = isMagical(skill)
      ? roll(game, { ...attempt, skill: "Sorcery" }, treatment, { healer: magicOf(actor), difficulty }, extra)
      : roll(game, attempt, treatment, { skill: needRating(actor, skill), difficulty }, extra);
    if (result.outcome !== "failure") game.leadWith(() => startRecovery(game, consequence));
    if (result.boost) giveBoost(game, actor);
    pay(game, attempt, result);
  },
});

export const milestone = defineMove(shapes, {
  name: "Milestone",
  summary:
    "End a scenario, which heals severe consequences and sets fate points back to refresh. Advances are edits of the sheet.",
  fields: { major: toggle({ label: "Major", help: "An extreme consequence becomes an aspect, and frees its slot." }) },
  examples: [{ about: "The run is over", input: {} }],
  run(game, { input }): void {
    game.report(openly(input.major ? "The scenario ends with a major milestone." : "The scenario ends."));
    endScenario(game);
    for (const character of input.major ? game.characters() : []) {
      const { sheet } = character;
      for (const extreme of consequencesOf(game, character).filter(({ data }) => data.slot === "extreme")) {
        sheet.aspects = [...sheet.aspects, extreme.name].slice(0, mostAspects);
        game.endEffect(extreme, say`it is now one of ${character}'s aspects`);
      }
    }
  },
});

const costs = (["minor", "serious"] as const).flatMap((severity) =>
  costMenus[severity].map((listed) => ({ ...listed, severity })),
);

export const costMove = defineMove(shapes, {
  name: "Name a cost",
  summary: "Apply a minor or a serious cost that a roll left open, or the price of succeeding after a miss.",
  at: "Who pays it.",
  fields: {
    cost: oneOf({ label: "Cost", help: "One of the minor or serious costs.", options: costs }),
    name: forOneRoll(optionalText("Name", "Names the aspect, boost or consequence that it brings.", ["Nosebleed"])),
    track: { ...trackField, help: "The track of a stress box or a consequence." },
  },
  choices: reinforceChoice,
  examples: [
    { about: "The spell's price comes due", input: { at: ["mage"], cost: "consequence", name: "Nosebleed" } },
    {
      about: "The guard steadies his aim",
      input: { at: ["mage"], cost: "raise-npc-skill" },
      choices: { reinforce: ["guard:shoot"] },
    },
  ],
  run(game, request): void {
    const payer = request.target();
    const { cost: listed, name, track } = request.input;
    const cost = { severity: listed.severity, kind: listed.id, note: name };
    if (!applyCost(game, { payer }, cost, track)) {
      game.refuse(drainRules.costAndDrain, `There is no room for this cost, so pick another: ${nameCost(cost)}.`);
    }
    for (const sentence of describeCost(cost, payer, say`${payer}'s`)) game.report(sentence);
  },
});
