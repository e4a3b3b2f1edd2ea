import { reject } from "../../../../engine/basics/index.js";
import { defineMove } from "../../../../engine/campaigns/index.js";
import { about, line, openly, say } from "../../../../engine/facts/index.js";
import { forOneRoll, optional, toggle, type Values } from "../../../../engine/fields/index.js";
import { strike as action } from "../../actions/strike.js";
import { severities } from "../../content/spirits.js";
import { outcomeOf } from "../../dice/ladder.js";
import { attackSkill, type Means, strikeFields } from "../../mechanics/attack.js";
import { optionalText } from "../../mechanics/fields.js";
import { offerStaging } from "../../mechanics/hits.js";
import { playRules } from "../../reference/campaign-rules.js";
import { giveBoost } from "../aspects.js";
import { waivesDefense } from "../counters.js";
import { hitCauses, type Inflicted, inflict, plainName, takeHit, trackField } from "../harm.js";
import { findsEmptyBody, isAstral, passiveBody, requireInConflict, requireMagician, requireReach } from "../planes.js";
import { againstField, attemptFields, defender, opposedMove, pay, roll, stressModifiers } from "../rolling.js";
import { afterSummoning } from "../sample.js";
import { type FateCharacter, type FateGame, shapes } from "../shapes.js";
import { mayFight, requireFitSkill, sendToFight } from "../spirits.js";
import { mundaneSkillsFor, suggestOpposed } from "../suggestions.js";
import { freeSlots, slots } from "../tracks.js";
import {
  addFatePoints,
  defenseOf,
  hasStunt,
  isMagical,
  isSpirit,
  magicOf,
  needRating,
  type Spirit,
  sameName,
  sideOf,
  skillName,
} from "../traits.js";
import { usualMeans, weaponFor, weaponsOf } from "../weapons.js";

const fields = {
  weapon: optionalText("Weapon", "A weapon on the sheet. The best that fits, unless given.", ["Pistol", "Knife"]),
  with: {
    ...optional(strikeFields.with),
    help: "Unless given: the weapon's, or else a firearm, or bare hands for an adept or a spirit.",
  },
  skill: optionalText("Skill", "The skill rolled, if not the usual one for the attack.", ["Provoke", "Fight"]),
  shifts: strikeFields.shifts,
  difficulty: forOneRoll(strikeFields.difficulty),
  track: trackField,
  against: againstField,
  plain: toggle({ label: "Plain", help: "Leaves Killing Hands out of it." }),
  materialize: toggle({
    label: "Materialize",
    help: "A spirit takes form first, and spends a service if it has no order.",
  }),
  ...attemptFields,
};

function usualSkill(attacker: FateCharacter, victim: FateCharacter, means: Means): string {
  if (means === "spell") return "Sorcery";
  if (!isSpirit(attacker)) return attackSkill(means, mayFight(attacker, victim));
  return Object.entries(attacker.sheet.skills).sort(([, one], [, other]) => other - one)[0]?.[0] ?? "Will";
}

/** What the action needs to know of a victim who is a spirit. */
function spiritInput(game: FateGame, attacker: FateCharacter, victim: Spirit): Partial<Values<typeof strikeFields>> {
  const free = freeSlots(game, victim, "physical");
  return {
    force: victim.sheet.force,
    element: victim.sheet.element,
    astral: !victim.status.materialized && !isAstral(attacker),
    stressTaken: victim.status.stress,
    filledSlots: severities.filter((slot) => !free.includes(slot)),
  };
}

function stageUp(game: FateGame, adept: FateCharacter, victim: FateCharacter, caused: readonly Inflicted[]): void {
  if (adept.status.stagedUp || adept.status.fatePoints === 0) return;
  const causedAs = (severity?: string): Inflicted | undefined =>
    caused.find(({ consequence }) => slots[consequence.data.slot].severity === severity);
  const free = severities.filter((slot) => freeSlots(game, victim, "physical").includes(slot));
  const staging = game.ask(offerStaging(adept.id, severities.filter(causedAs), free));
  const staged = causedAs(staging?.from);
  if (!staging || !staged) return;
  const { track } = staged.consequence.data;
  const name = staged.name ?? plainName(staging.to, hitCauses[track]);
  game.endEffect(staged.consequence);
  inflict(game, victim, { slot: staging.to, track, name, side: sideOf(game, adept) });
  addFatePoints(adept, -1);
  adept.status.stagedUp = true;
  game.report(
    about(adept, say`${adept} pays a fate point, and the ${staging.from} consequence becomes ${staging.to}.`),
  );
}

export const strike = defineMove(shapes, {
  name: "Attack",
  summary: "Attack with a weapon, bare hands or a spirit's powers. The target absorbs the hit or is taken out.",
  action,
  as: "The attacker.",
  at: "The target.",
  ...opposedMove,
  fields,
  suggest: (view, actor) => ({
    ...suggestOpposed(view, actor),
    skill: mundaneSkillsFor(actor),
    weapon: actor ? weaponsOf(actor).map(({ id }) => id) : [],
  }),
  examples: [
    { about: "The guard opens fire", input: { as: "guard", at: ["mage"] } },
    {
      about: "Killing Hands, staging up the wound",
      input: { as: "adept", at: ["rival"] },
      dice: { roll: "0", opposition: "0" },
      choices: { "opponent-absorb": ["box-2+mild:Cracked Ribs"], "stage-up": ["mild"] },
    },
    {
      about: "The bruiser draws a machete",
      input: { as: "bruiser", at: ["adept"], weapon: "Machete" },
      after: [
        {
          input: {
            action: "edit-character",
            at: ["bruiser"],
            edits: ["weapons.Machete.skill=fight", "weapons.Machete.rating=2"],
          },
        },
      ],
    },
    {
      about: "A knife hit that is already rolled",
      input: { as: "bruiser", at: ["shaman"], with: "melee-weapon", shifts: 3 },
    },
    {
      about: "A spirit takes form and attacks",
      input: { as: "nature-spirit", at: ["guard"], materialize: true },
      after: afterSummoning,
    },
  ],
  run(game, request): void {
    const { input } = request;
    const [actor, victim] = [request.actor(), request.target()];
    const { track } = input;
    if (isSpirit(actor) && input.materialize) sendToFight(game, actor);
    const weapon = weaponFor(actor, input);
    const means = weapon?.means ?? input.with ?? usualMeans(actor, input.skill);
    if (input.skill && isMagical(input.skill)) reject(`${input.skill} can drain, so attack with a spell.`, "skill");
    if (means.id === "spell") requireMagician(game, actor, "cast");
    if (isSpirit(actor))
      game.explain(about(actor, line(playRules.spiritAttacks, say`${actor} attacks with its own powers.`)));
    requireReach(game, actor, victim);
    requireInConflict(game, [actor, victim]);

    const skill = skillName(actor, input.skill ?? usualSkill(actor, victim, means.id));
    requireFitSkill(game, actor, victim, skill);
    const fights = sameName(skill, "fight");
    const killingHands = fights && hasStunt(actor, "killing-hands") && !input.plain;
    const isSet = (input.shifts ?? input.difficulty) !== undefined && waivesDefense(game, actor, [victim]);
    const { shifts, difficulty: set } = isSet ? input : { shifts: undefined, difficulty: undefined };
    const isRolled = shifts === undefined;
    const difficulty = isRolled ? (set ?? (findsEmptyBody(actor, victim) ? passiveBody(game) : undefined)) : undefined;
    const opponent = isRolled && difficulty === undefined ? defender(victim, track, input.against) : undefined;
    const attempt = { input, actor, skill, intent: "attack", targets: [victim], opponent } as const;
    const supplied = {
      with: means,
      weaponName: weapon?.id,
      weaponRating: weapon?.rating,
      ...(isRolled ? { skill: needRating(actor, skill), ...magicOf(actor) } : { shifts }),
      difficulty,
      opposition: opponent && defenseOf(victim, opponent.skill),
      armor: track === "physical" ? victim.sheet.armor : 0,
      attackElement: actor.sheet.element,
      killingHands,
      spiritHunter: fights,
      ...(isSpirit(victim) && spiritInput(game, actor, victim)),
    };
    const result = game.leadWith(() =>
      roll(game, attempt, action, supplied, { stress: stressModifiers(game, attempt) }),
    );

    for (let left = result.boosts; left > 0; left--) giveBoost(game, actor);
    if (opponent && result.hit === 0 && outcomeOf(-result.shifts) === "style") {
      giveBoost(game, victim);
      game.report(openly(say`${victim} defends with style, and gains a boost.`));
    }
    const hit = { victim, stress: result.stress, track, choice: "opponent-absorb" } as const;
    const caused = game.leadWith(() => takeHit(game, hit, sideOf(game, actor)));
    if (killingHands) stageUp(game, actor, victim, caused);
    pay(game, attempt, result);
  },
});
