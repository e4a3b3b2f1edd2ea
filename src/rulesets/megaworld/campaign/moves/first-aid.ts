import { LeylineError, reject } from "../../../../engine/basics/index.js";
import { defineMove, ofKind } from "../../../../engine/campaigns/index.js";
import { about, count, modifier, say } from "../../../../engine/facts/index.js";
import { treatment } from "../../actions/skill-roll.js";
import { harmRules } from "../../reference/campaign-rules.js";
import { heal } from "../harm.js";
import { type MegaGame, shapes } from "../shapes.js";
import { levelIn, rollBy } from "../skills.js";
import { spendAction } from "../turns.js";

const taskNumber = 4;

export function forgetTreatments(game: MegaGame): void {
  for (const effect of game.effectsOfKind("treated")) game.endEffect(effect);
}

export const firstAid = defineMove(shapes, {
  name: "First aid",
  summary: "Rolls Intellect and Medicine, and gives back a hit point for each success. A patient gets one try a fight.",
  action: treatment,
  as: "Who gives it.",
  at: "The patient. With none, whoever gives it.",
  takesTurn: true,
  fields: {},
  examples: [
    {
      about: "The enchanter binds the mage's wound",
      input: { as: "enchanter", at: ["mage"] },
      after: [{ input: { action: "hit", at: ["mage"], damage: 5 } }],
    },
  ],
  aim: () => ({ friendly: true }),
  run(game, request): void {
    const medic = request.actor();
    if (request.targets().length === 0 && medic.status.damage === 0)
      throw new LeylineError("missing-value", `${medic.name} is unhurt. Name the patient.`, { field: "at" });
    const patient = request.target(medic);
    const { id, name, status, condition } = patient;
    if (condition === "dead") reject(`${name} is dead, and past healing.`, "at");
    if (status.damage === 0) reject(`${name} is unhurt.`, "at");
    const isTreated = ofKind("treated", game.effectsOn(patient)).length > 0;
    if (isTreated) game.refuse(harmRules.firstAid, `${name} has had first aid for this fight.`);
    const task = rollBy(game, medic, "intellect", {
      label: "Medicine",
      rule: harmRules.firstAid,
      skill: levelIn(medic, "Medicine"),
      taskNumber: [modifier(harmRules.firstAid, "first aid", taskNumber)],
    });
    spendAction(game, medic);
    const { successes } = game.perform(treatment, { task });
    heal(game, patient, successes, about(medic, say`${patient} heals up to ${count(successes, "hit point")}.`));
    if (isTreated) return;
    game.startEffect({
      name: "Had first aid",
      on: [id],
      ends: [{ at: "rule", when: "the next fight" }, { at: "scene-end" }],
      quiet: true,
      data: { kind: "treated" },
    });
  },
});
