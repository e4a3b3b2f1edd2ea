import { lookUp } from "../../../../engine/basics/index.js";
import { defineMove, type Request } from "../../../../engine/campaigns/index.js";
import { about, capitalized, reminder, say } from "../../../../engine/facts/index.js";
import { forOneRoll, freeText, optional } from "../../../../engine/fields/index.js";
import { assense } from "../../actions/assense.js";
import { senseBody, typicalDistances } from "../../actions/sense-body.js";
import { type CheckTag, spaced } from "../../content/vocabulary.js";
import type { CheckResult } from "../../mechanics/check.js";
import { auraFacts } from "../../mechanics/spending/aura.js";
import { rules } from "../../reference/rules.js";
import { type Aura, livingAura, memoryOf, signatureOf, tracesIn } from "../astral/auras.js";
import { openCheck, storyPointFields, traitsFor } from "../checks/rolling.js";
import { applyAll } from "../effects/consequences.js";
import { isAstrallyActive, magicSkillOf, projectionOf, traditionOf } from "../roles.js";
import { type Character, type Game, type Shapes, shapes } from "../shapes.js";
import { asAction } from "../turns.js";

const fields = {
  aura: forOneRoll(
    optional(
      freeText({
        label: "Aura",
        help: "A trace or place, in place of a character. The scene can hold its facts.",
        examples: ["Scorched door"],
      }),
    ),
  ),
  ...storyPointFields,
};

function auraOf(game: Game, request: Request<Shapes, typeof fields>): Aura & { subject?: Character } {
  const name = request.input.aura;
  if (name !== undefined)
    return lookUp(tracesIn(game), name) ?? { name, hours: 0, signature: signatureOf(game, name), facts: {} };
  const subject = request.target();
  return { ...livingAura(game, subject), subject };
}

function reveal(game: Game, { facts, subject }: ReturnType<typeof auraOf>, { spent, mishaps }: CheckResult): void {
  for (const { id, label } of spent.filter((one) => auraFacts.some((fact) => fact.id === one.id))) {
    const answer = facts[id];
    if (answer === undefined) game.explain(about("caster", reminder(rules.assensing, `The GM tells: ${label}.`)));
    else game.report(about("caster", `${capitalized(spaced(id))}: ${answer.replace(/\.$/, "")}.`));
  }
  if (subject && mishaps.some(({ id }) => id === "noticed")) {
    game.report(
      say`${subject} ${isAstrallyActive(game, subject) ? "notices" : "is not watching the astral, and notices nothing"}.`,
    );
  }
}

/** One who has met a signature only on a trace does not learn whose it is. */
function recognize(game: Game, roller: Character, signature: string, trace?: string): void {
  const knows = say`${roller} knows this signature`;
  const seen = about(roller, trace === undefined ? say`${knows}.` : say`${knows} from ${trace}.`);
  const bearer = game.character(signature);
  game.report(about(bearer && trace === undefined ? roller : "gm", say`${knows}: ${bearer ?? signature}.`, seen));
}

export const assenseMove = defineMove(shapes, {
  name: "Assense",
  summary: "Read an aura, and learn the facts that the roll buys.",
  action: assense,
  as: "The assenser.",
  at: "Whose aura it is.",
  takesTurn: true,
  fields,
  examples: [
    {
      about: "Size up the wage mage",
      input: { as: "mage", at: ["wage-mage"] },
      dice: { check: "ssaa" },
      choices: { spend: ["awakened", "emotion", "signature"] },
    },
    { about: "Read a trace", input: { as: "shaman", aura: "Scorched door" } },
  ],
  suggest: (view) => ({ aura: tracesIn(view).map(({ id }) => id) }),
  run(game, request): void {
    const roller = request.actor();
    asAction(game, roller, () => {
      const aura = auraOf(game, request);
      const { signature } = aura;
      const known = memoryOf(game, roller, signature);
      const tags: CheckTag[] = [
        "cunning",
        "perception",
        "assensing",
        "astral",
        ...(known ? ["recognizing" as const] : []),
      ];
      const flags = {
        ...traitsFor(game, roller, "perception"),
        hours: aura.hours,
        tradition: traditionOf(roller) ?? "adept",
        astralPerception: roller.sheet.talents.includes("astral-perception"),
      };
      const opened = openCheck(game, { roller, tags, signature }, request.input);
      const result = opened.settle(game.perform(assense, { roller: opened.roller, ...opened.upgrades, ...flags }));
      if (known && result.success) recognize(game, roller, signature, known.data.trace);
      reveal(game, aura, result);
      const news = result.consequences.filter(({ source }) => !known || source !== "signature");
      applyAll(game, news, { actor: roller, about: signature, trace: aura.subject ? undefined : aura.name });
    });
  },
});

export const senseBodyMove = defineMove(shapes, {
  name: "Sense the body",
  summary: senseBody.summary,
  action: senseBody,
  as: "The projecting caster.",
  takesTurn: true,
  fields: storyPointFields,
  examples: [
    {
      about: "The van has moved",
      input: { as: "mage", distance: "15 km" },
      after: [{ input: { action: "project", as: "mage" } }],
    },
  ],
  suggest: () => ({ distance: typicalDistances }),
  run(game, { actor, input }): void {
    const roller = actor();
    if (!projectionOf(game, roller)) game.refuse(rules.senseBody, `${roller.name} is not projecting.`);
    asAction(game, roller, () => {
      const traits = traitsFor(game, roller, magicSkillOf(roller) ?? "arcana", "intellect");
      const opened = openCheck(game, { roller, tags: ["intellect", "magic"] }, input);
      const flags = { ...traits, ...opened.upgrades, background: game.scene.background };
      const result = opened.settle(game.perform(senseBody, { roller: opened.roller, ...flags }));
      applyAll(game, result.consequences, { actor: roller });
    });
  },
});
