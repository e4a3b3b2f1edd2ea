import { reject } from "../../../../engine/basics/index.js";
import { defineMove } from "../../../../engine/campaigns/index.js";
import { type Modifier, say } from "../../../../engine/facts/index.js";
import { forOneRoll, optional, toggle } from "../../../../engine/fields/index.js";
import { botchInjury, firstAid } from "../../actions/first-aid.js";
import { score } from "../../mechanics/caster.js";
import { aidRules, fightRules } from "../../reference/fight-rules.js";
import { checkTrack, harm, recover } from "../harm.js";
import { patientOf } from "../patient.js";
import { type GurpsGame, type Person, shapes } from "../shapes.js";
import { attributeNow } from "../speed.js";
import { rollerOf, spendKarma } from "../traits.js";
import { attempt, canAct } from "../turns.js";
import { skillTerms } from "./check.js";

const untrainedPenalty = -5;

function medicTerms(game: GurpsGame, medic: Person, typed?: number): Modifier[] {
  const known = Object.entries(medic.sheet.skills)
    .filter(([name]) => /^(first[ -]?aid|physician)\b/i.test(name))
    .map(([name, skill]) => ({ name, skill }))
    .sort((a, b) => b.skill - a.skill);
  const untrained = { name: "First Aid by default", skill: attributeNow(game, medic, "iq") + untrainedPenalty };
  const { name, skill } = typed === undefined ? (known[0] ?? untrained) : { name: "First Aid", skill: typed };
  return skillTerms(game, medic, { id: "first aid", name, skill });
}

export const giveFirstAid = defineMove(shapes, {
  name: "First Aid",
  summary: firstAid.summary,
  action: firstAid,
  takesTurn: true,
  as: "Who gives it.",
  at: "The patient. With none, whoever gives it.",
  fields: {
    skill: optional(score("Skill", "The level to roll against, in place of the sheet's.")),
    bandage: forOneRoll(toggle({ label: "Only bandage", help: "Give back 1 hit point, with no roll to go wrong." })),
  },
  examples: [
    {
      about: "The shaman sees to the mage's wound",
      input: { as: "shaman", at: ["mage"] },
      after: [{ input: { action: "hit", at: ["mage"], damage: "5" } }],
    },
  ],
  aim: () => ({ friendly: true }),
  run(game, request): void {
    const medic = request.actor();
    const patient = patientOf(request);
    const { input } = request;
    const { name, status } = patient;
    if (patient.condition === "dead") reject(`${name} is dead, and past healing.`, "at");
    if (status.injury === 0) reject(`${name} has no injury to heal.`, "at");
    checkTrack(patient, "injury");
    const untreated = status.injury - (status.treated ?? 0);
    if (untreated <= 0)
      game.refuse(aidRules.oneTry, `${name}'s wounds have had first aid. The rest takes time or a spell.`);
    if (game.clock.round > 0)
      game.refuse(aidRules.firstAid, "First aid takes 10 minutes or more. End the fight first.");
    if (medic.status.presence === "projecting")
      game.refuse(fightRules.emptyBody, `${medic.name} is projecting, and has no hands.`);
    if (!canAct(game, medic)) return;
    const result = attempt(game, medic, firstAid, {
      medic: rollerOf(medic),
      skillTerms: input.bandage ? undefined : medicTerms(game, medic, input.skill),
      // The GM's override allows another try at all of it.
      untreated: untreated > 0 ? untreated : status.injury,
      inEffect: { check: game.modifiers(medic, "check") },
    });
    if (!result) return;
    spendKarma(game, medic, result.karmaSpent);
    if (result.critical === "failure")
      harm(
        game,
        patient,
        { amount: botchInjury, track: "injury" },
        "treatment",
        say`${patient} takes ${botchInjury} injury`,
      );
    game.leadWith(() => recover(game, patient, "injury", result.healed));
    if (status.injury > 0) status.treated = status.injury;
  },
});
