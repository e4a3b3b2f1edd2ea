import { reject } from "../../../../engine/basics/index.js";
import { defineMove } from "../../../../engine/campaigns/index.js";
import { openly, say } from "../../../../engine/facts/index.js";
import { amount, type Field, forOneRoll } from "../../../../engine/fields/index.js";
import { critical } from "../../actions/critical.js";
import { rollToggle } from "../../content/index.js";
import { applyInjury, injure, recover, suffer, sufferHit, takeHit, unhealedOf } from "../harm.js";
import { tierOf } from "../roles.js";
import { shapes } from "../shapes.js";

const mostAtOnce = 999;

const points = (label: string, help: string): Field<number> => forOneRoll(amount({ label, help, max: mostAtOnce }));

export const hitMove = defineMove(shapes, {
  name: "Deal damage",
  summary: "Deal damage that was rolled elsewhere, or plain wounds and strain.",
  at: "Who is hit.",
  fields: {
    damage: points("Damage", "Damage, before soak and any Barrier."),
    pierce: points("Pierce", "Soak that the damage ignores."),
    stun: rollToggle("Stun damage", "The damage goes to strain."),
    wounds: points("Wounds", "Wounds that nothing reduces."),
    strain: points("Strain", "Strain that nothing reduces."),
  },
  examples: [
    { about: "A stray bullet", input: { at: ["mage"], damage: 8 } },
    { about: "A bad fall", input: { at: ["mage", "guard"], wounds: 10, strain: 10 } },
  ],
  run(game, request): void {
    const { input } = request;
    const { damage, wounds, strain } = input;
    if (damage + wounds + strain === 0) reject("Give the damage, wounds or strain.", "damage");
    const [first = request.target(), ...others] = request.targets();
    for (const victim of [first, ...others]) {
      if (victim.condition === "dead") game.report(openly(say`${victim} is dead already.`));
      if (damage > 0) takeHit(game, victim, { damage, pierce: input.pierce, track: input.stun ? "strain" : "wounds" });
      sufferHit(game, victim, "wounds", wounds);
      suffer(game, victim, "strain", strain);
    }
  },
});

export const treatMove = defineMove(shapes, {
  name: "Treatment",
  summary: "Heal a given number of wounds or strain, with no roll.",
  at: "The patient.",
  aim: () => ({ friendly: true }),
  fields: { wounds: points("Wounds", "Wounds healed."), strain: points("Strain", "Strain recovered.") },
  examples: [
    {
      about: "A trauma patch",
      input: { at: ["mage"], wounds: 5 },
      after: [{ input: { action: "hit", at: ["mage"], wounds: 6 } }],
    },
  ],
  run(game, { target, input: { wounds, strain } }): void {
    const patient = target();
    if (patient.condition === "dead") reject(`${patient.name} is dead.`, "at");
    if (Math.min(wounds, patient.status.wounds) + Math.min(strain, patient.status.strain) === 0) {
      reject(
        `Give wounds or strain to heal. ${patient.name} has ${patient.status.wounds} and ${patient.status.strain}.`,
      );
    }
    recover(game, patient, "wounds", wounds);
    recover(game, patient, "strain", strain);
  },
});

export const criticalMove = defineMove(shapes, {
  name: "Critical Injury",
  summary: "Roll a Critical Injury for someone, and apply it. Ending its effect heals it.",
  action: critical,
  at: "The victim.",
  fields: {},
  examples: [{ about: "A vicious wound", input: { at: ["mage"], vicious: 2 } }],
  run(game, request): void {
    const victim = request.target();
    if (victim.condition === "dead") reject(`${victim.name} is dead already.`, "at");
    if (tierOf(victim) === "minion") injure(game, victim);
    else applyInjury(game, victim, game.perform(critical, { targetCriticals: unhealedOf(game, victim) }));
  },
});
