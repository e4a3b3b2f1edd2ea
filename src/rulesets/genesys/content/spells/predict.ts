import { type Effect, effect, type Spell } from "../effect.js";
import { dice, diceAgainst, lasting, scope, trait } from "../grants.js";
import { boon } from "./shared.js";

/** The difficulty of looking so far ahead. */
export const horizons = { day: 2, month: 3, year: 4, longer: 5 } as const;

const flash = [dice("success", 1, ["all"], "once"), diceAgainst("failure", 1, ["all"], "once")];

const effects: readonly Effect[] = [
  effect("Quicksilver Reflexes", 0, "In place of a question, 2 successes on initiative in the next encounter.", {
    supersedes: true,
    apart: { grants: [dice("success", 2, ["initiative"])], duration: { until: "next-check" } },
  }),
  effect(
    "Scry",
    1,
    "In place of a question, the caster learns where a familiar item of silhouette 0 is, out to long range.",
    {
      supersedes: true,
      grants: [trait("object-located")],
    },
  ),
  effect("Empowered", 1, "The question can look a month ahead (sources differ).", [trait("sees-a-month-ahead")]),
  effect("Additional Questions", 1, "The caster asks a second question, and every 2 advantage buys a further one.", {
    grants: [scope("questions", 1)],
    spends: [boon("question", "One more question", 2, [scope("questions", 1)])],
  }),
  effect(
    "Flash of Precognition",
    2,
    "In this encounter, add a success to one of the caster's checks and a failure to one against them. 3 advantage doubles both (sources differ).",
    {
      apart: { grants: flash, duration: { until: "encounter-ends" } },
      spends: [
        {
          id: "double-flash",
          label: "Double the Flash of Precognition",
          price: { advantage: 3 },
          once: true,
          gives: [lasting("caster", "encounter-ends", ...flash)],
        },
      ],
    },
  ),
  effect(
    "Cheat Death",
    2,
    "A caster who would fall or die this session can pay a story point, once, to stay up at their thresholds.",
    {
      apart: { grants: [trait("cheats-death")], duration: { until: "session-ends" } },
    },
  ),
];

export const predict: Spell = {
  id: "predict",
  name: "Predict",
  aliases: ["divination"],
  difficulty: horizons.day,
  concentration: false,
  skills: ["arcana", "divine"],
  says: "The GM answers one question about the next day truthfully, if perhaps in riddles. A month ahead is Hard, a year Daunting and longer Formidable, and much threat or a despair clouds the answer. Pass or fail, those events cannot be asked about again this session. A shaman needs Totem Affinity.",
  achieves: "The vision is true, though it may be cryptic.",
  colors: { by: "threat", says: "Much threat, or a despair, lets the GM make the answer vaguer." },
  on: "caster",
  takes: "horizon",
  grants: [scope("questions", 1)],
  always: [lasting("caster", "session-ends", trait("cannot-predict-these-events"))],
  effects: effects.map((imported) => ({ ...imported, source: "Expanded Player's Guide" })),
};
