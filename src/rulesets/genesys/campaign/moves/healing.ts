import { findNamed, LeylineError, reject } from "../../../../engine/basics/index.js";
import { type Aim, defineMove, type Request } from "../../../../engine/campaigns/index.js";
import { about, type Modifier, modifier, say, sumLine, total } from "../../../../engine/facts/index.js";
import { freeText } from "../../../../engine/fields/index.js";
import { check } from "../../actions/check.js";
import { medicine } from "../../actions/medicine.js";
import { injuries, rollToggle, severities, tagsOf, trait } from "../../content/index.js";
import { average, easy, hard } from "../../dice/index.js";
import { countHarm } from "../../mechanics/spending/qualities.js";
import { tell } from "../../mechanics/telling.js";
import { campaignRules } from "../../reference/index.js";
import { diceFor, openCheck, skillCheck, storyPointFields } from "../checks/rolling.js";
import { checkAstralReach } from "../checks/strike.js";
import { applyAll } from "../effects/consequences.js";
import { type EffectOf, grantsOf, markAbout, sourceOf } from "../effects/holdings.js";
import { mark, markTrait } from "../effects/lasting.js";
import { injuriesOf, recover } from "../harm.js";
import { type Character, type Game, type Shapes, shapes, type View } from "../shapes.js";
import { lacking, thresholdOf } from "../stats.js";
import { asAction, takeManeuver } from "../turns.js";
import { withAction } from "./maneuvers.js";

const onOneself = 2;
const firstDose = 5;
const hoursInWeek = 7 * 24;

const forFriend = (): Aim => ({ friendly: true });

const wounded = [{ input: { action: "hit", at: ["mage"], wounds: 6 } }];

const fields = {
  noEquipment: rollToggle("No equipment", "The medic has no medical kit, for 1 more difficulty."),
  ...storyPointFields,
};

function patientOf(game: Game, { actor, target }: Pick<Request<Shapes, typeof fields>, "actor" | "target">): Character {
  const patient = target(actor());
  if (patient.condition === "dead") reject(`${patient.name} is dead.`, "at");
  checkAstralReach(game, actor(), [patient]);
  return patient;
}

function forWounds(game: Game, patient: Character): Modifier {
  const { wounds } = patient.status;
  const threshold = thresholdOf(game, patient, "wounds") ?? lacking(patient, "wound threshold", "woundThreshold");
  const difficulty = wounds > threshold ? hard : wounds > threshold / 2 ? average : easy;
  return modifier(campaignRules.medicine, "for the wounds", difficulty);
}

function forInjury({ data }: EffectOf<"injury">): Modifier {
  const lowest = injuries.find(({ id }) => id === data.source)?.from ?? 1;
  return modifier(
    campaignRules.treatingInjuries,
    "for the severity",
    severities.filter(({ from }) => from <= lowest).length,
  );
}

function difficultyOf(game: Game, medic: Character, patient: Character, base: Modifier, noEquipment: boolean): number {
  const rule = campaignRules.medicine;
  const terms = [
    base,
    modifier(rule, "on oneself", patient === medic ? onOneself : 0),
    modifier(rule, "without equipment", Number(noEquipment)),
  ];
  game.explain(about([medic, patient], sumLine(rule, "Difficulty", terms)));
  return total(terms);
}

function treat(game: Game, request: Request<Shapes, typeof fields>): void {
  const { input } = request;
  const [medic, patient] = [request.actor(), patientOf(game, request)];
  const { wounds, strain } = patient.status;
  if (request.targets().length === 0 && wounds === 0)
    throw new LeylineError("missing-value", `${medic.name} has no wounds. Name the patient.`, { field: "at" });
  if (wounds + strain === 0 && !game.isKeptFrom(medic, patient))
    game.refuse(campaignRules.medicine, `${patient.name} is unhurt, and it would use up the encounter's one check.`);
  if (sourceOf(game, patient, "treated"))
    game.refuse(campaignRules.medicine, `${patient.name} has had a Medicine check in this encounter already.`);
  const pool = diceFor(
    game,
    medic,
    "medicine",
    difficultyOf(game, medic, patient, forWounds(game, patient), input.noEquipment),
  );
  const declared = { roller: medic, tags: tagsOf("medicine"), targets: [patient] };
  const { roller, upgrades, settle } = openCheck(game, declared, input);
  const { healed, consequences } = settle(game.perform(medicine, { roller, pool, ...upgrades }));
  game.leadWith(() => {
    recover(game, patient, "wounds", healed.wounds);
    recover(game, patient, "strain", healed.strain);
  });
  markTrait(game, patient, "treated", { name: "Treated", source: "medicine", quiet: true });
  applyAll(game, consequences, { actor: medic });
}

export const medicineMove = defineMove(shapes, {
  name: "Medicine",
  summary: medicine.summary,
  action: medicine,
  as: "The medic.",
  at: "The patient, if not the medic.",
  takesTurn: true,
  aim: forFriend,
  fields,
  examples: [{ about: "The shaman patches up the mage", input: { as: "shaman", at: ["mage"] }, after: wounded }],
  run: (game, request) => asAction(game, request.actor(), () => treat(game, request)),
});

/** A player's medic cannot learn of a secret injury by trying its name. */
function injuriesKnownTo(view: View, medic: Character, patient: Character): EffectOf<"injury">[] {
  if (view.isKeptFrom(medic, patient)) return [];
  return injuriesOf(view, patient).filter(({ shown }) => shown !== "hidden" || !view.isOpen(medic));
}

export const treatInjuryMove = defineMove(shapes, {
  name: "Treat injury",
  summary: "Make a Medicine check to heal one Critical Injury.",
  action: check,
  as: "The medic.",
  at: "The patient, if not the medic.",
  takesTurn: true,
  aim: forFriend,
  fields: {
    injury: freeText({
      label: "Injury",
      help: "One of the patient's Critical Injuries.",
      examples: ["head-ringer"],
    }),
    ...fields,
  },
  examples: [
    {
      about: "The mage sees to their own concussion",
      input: { as: "mage", injury: "head-ringer" },
      after: [{ input: { action: "critical", at: ["mage"] }, dice: { critical: "46" } }],
    },
  ],
  suggest: (view, medic) => ({
    injury: medic ? view.characters().flatMap((one) => injuriesKnownTo(view, medic, one).map(({ id }) => id)) : [],
  }),
  run(game, request): void {
    const { input } = request;
    const [roller, patient] = [request.actor(), patientOf(game, request)];
    const injury = findNamed(
      `injury of ${patient.name}`,
      injuriesKnownTo(game, roller, patient),
      input.injury,
      "injury",
    );
    if (markAbout(game, patient, "injury-treated", injury.id))
      game.refuse(campaignRules.treatingInjuries, `${injury.name} has had its one try this week.`);
    asAction(game, roller, () => {
      const opposition = difficultyOf(game, roller, patient, forInjury(injury), input.noEquipment);
      const title = about([roller, patient], say`Medicine against ${injury}`, about(roller, "Medicine"));
      if (skillCheck(game, { roller, targets: [patient], skill: "medicine", opposition, title }, input).success) {
        game.endEffect(injury, "it is healed");
        return;
      }
      tell(game, patient, say`${injury} remains, and can be tried again in a week.`);
      mark(game, {
        name: "Treated",
        source: "medicine",
        on: [patient],
        about: injury.id,
        grants: [trait("injury-treated")],
        duration: { until: "hours-pass", amount: hoursInWeek },
        quiet: true,
      });
    });
  },
});

/** Counts one more of the day's doses, and gives the wounds that it heals. */
function dose(game: Game, patient: Character): number {
  const grants = [trait("dosed")];
  const earlier = sourceOf(game, patient, "dosed");
  const heals = firstDose - (earlier ? grantsOf(earlier).length : 0);
  if (heals === 0) return 0;
  if (earlier?.data?.kind === "mark") earlier.data.grants.push(...grants);
  else {
    const duration = { until: "hours-pass", amount: 24 } as const;
    mark(game, { name: "Painkillers", source: "painkiller", on: [patient], grants, duration });
  }
  const doses = sourceOf(game, patient, "dosed");
  if (doses) doses.note = `the next heals ${countHarm(heals - 1, "wounds")}`;
  return heals;
}

export const painkillerMove = defineMove(shapes, {
  name: "Painkiller",
  summary: "Spend a maneuver on a painkiller, which heals less with each of a day's doses.",
  as: "Who gives it.",
  at: "Someone engaged with them, if it is not for themself.",
  takesTurn: true,
  aim: forFriend,
  fields: { withAction },
  examples: [{ about: "The mage slaps on a patch", input: { as: "mage" }, after: wounded }],
  run(game, request): void {
    const [giver, patient] = [request.actor(), patientOf(game, request)];
    // A refusal would tell the players that one of the GM's is unhurt.
    if (patient.status.wounds === 0 && !game.isKeptFrom(giver, patient))
      reject(`${patient.name} has no wounds to heal.`, "at");
    tell(
      game,
      giver,
      patient === giver ? say`${giver} takes a painkiller.` : say`${giver} gives ${patient} a painkiller.`,
    );
    const heals = dose(game, patient);
    if (heals === 0) tell(game, patient, say`${patient} has had too many today for it to work.`);
    game.leadWith(() => recover(game, patient, "wounds", heals));
    takeManeuver(game, giver, request.input.withAction);
  },
});
