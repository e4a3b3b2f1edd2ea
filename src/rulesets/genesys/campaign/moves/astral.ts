import { lookUp, makeDuration, reject, spaced } from "../../../../engine/basics/index.js";
import { defineMove, findWard, type Request, readWard, wardField } from "../../../../engine/campaigns/index.js";
import { about, capitalized, mention, say } from "../../../../engine/facts/index.js";
import { forOneRoll, toggle } from "../../../../engine/fields/index.js";
import { assense } from "../../actions/assense.js";
import { senseBody, typicalDistances } from "../../actions/sense-body.js";
import { type CheckTag, naming } from "../../content/index.js";
import type { CheckResult } from "../../mechanics/check.js";
import { auraFacts } from "../../mechanics/spending/aura.js";
import { remind, tell } from "../../mechanics/telling.js";
import { campaignRules, rules } from "../../reference/index.js";
import { type Aura, livingAura, signatureOf, tracesIn } from "../astral/auras.js";
import { safeSecondsOf, settleEssence } from "../astral/essence.js";
import { explained, openCheck, storyPointFields, traitsFor } from "../checks/rolling.js";
import { applyAll } from "../effects/consequences.js";
import { markAbout, sourceOf } from "../effects/holdings.js";
import { markTrait, until } from "../effects/lasting.js";
import { canProject, isAstrallyActive, magicSkillOf, projectionOf, traditionOf } from "../roles.js";
import { type Character, type Game, type Shapes, shapes } from "../shapes.js";
import { characteristicOf } from "../stats.js";
import { asAction } from "../turns.js";

function leaveBody(game: Game, character: Character, manifest: boolean): void {
  const { id, name } = character;
  if (!canProject(character))
    game.refuse(campaignRules.whoProjects, `Only a mage or a shaman can project, and ${name} is neither.`);
  game.startEffect({
    name: "Astral projection",
    owner: id,
    on: [id],
    ends: [until("they return"), { at: "knockout", of: id }],
    data: { kind: "projection", since: game.clock.seconds, manifest },
  });
  settleEssence(game, character);
  const [brawn = 0, agility = 0] = (["brawn", "agility"] as const).map((one) =>
    explained(game, character, `Astral ${capitalized(one)}`, characteristicOf(game, character, one)),
  );
  tell(
    game,
    character,
    say`${character} projects, with Brawn ${brawn} and Agility ${agility}, and is safe for ${makeDuration(safeSecondsOf(character))}.`,
  );
  remind(game, character, campaignRules.projection, campaignRules.projection.says);
}

export const projectMove = defineMove(shapes, {
  name: "Projection",
  summary: "Leave the body for the astral plane, or start or stop manifesting there.",
  as: "The mage or shaman.",
  takesTurn: true,
  fields: { manifest: toggle({ label: "Manifest", help: "Appears to the physical world as a ghost." }) },
  examples: [{ about: "The mage scouts ahead", input: { as: "mage" } }],
  run(game, { actor, input: { manifest } }): void {
    const character = actor();
    const projection = projectionOf(game, character);
    if (projection?.data.manifest === manifest)
      reject(`${character.name} is ${manifest ? "manifesting" : "projecting"} already.`);
    if (projection) {
      projection.data.manifest = manifest;
      tell(game, character, say`${character} ${manifest ? "manifests" : "fades from sight"}.`);
    } else leaveBody(game, character, manifest);
    if (manifest) remind(game, character, campaignRules.manifesting, campaignRules.manifesting.says);
  },
});

export const perceiveMove = defineMove(shapes, {
  name: "Astral perception",
  summary: "Open one's sight to the astral plane, and so become a target there.",
  as: "Who looks.",
  takesTurn: true,
  fields: {},
  examples: [{ about: "The shaman watches the astral", input: { as: "shaman" } }],
  run(game, { actor }): void {
    const character = actor();
    const { name, sheet } = character;
    if (!canProject(character) && !sheet.talents.includes("astral-perception")) {
      game.refuse(rules.astralAccess, `${name} is no mage or shaman, and lacks the Astral Perception talent.`);
    }
    if (sourceOf(game, character, "perceives-astrally")) reject(`${name} is perceiving already.`);
    markTrait(game, character, "perceives-astrally", { name: "Astral perception", source: "perceive" });
    tell(game, character, say`${character} perceives the astral plane.`);
  },
});

export const returnMove = defineMove(shapes, {
  name: "Return",
  summary: "Go back to the body, or stop perceiving the astral plane.",
  as: "Who returns.",
  fields: {},
  examples: [
    { about: "The mage comes back", input: { as: "mage" }, after: [{ input: { action: "project", as: "mage" } }] },
  ],
  run(game, { actor }): void {
    const character = actor();
    const effect = projectionOf(game, character) ?? sourceOf(game, character, "perceives-astrally");
    if (!effect) reject(`${character.name} is neither projecting nor perceiving.`);
    game.endEffect(effect, say`${character} returns`);
  },
});

const fields = {
  aura: forOneRoll(
    naming("Aura", "A trace or place, in place of a character. The scene can hold its facts.", ["Scorched door"]),
  ),
  ward: wardField("A ward to read, in place of a character. A success shows its strength and what it does."),
  ...storyPointFields,
};

function auraOf(game: Game, request: Request<Shapes, typeof fields>): Aura & { subject?: Character } {
  const name = findWard(game, request.actor(), request.input.ward)?.name ?? request.input.aura;
  if (name !== undefined)
    return lookUp(tracesIn(game), name) ?? { name, hours: 0, signature: signatureOf(game, name), facts: {} };
  const subject = request.target();
  return { ...livingAura(game, subject), subject };
}

function reveal(game: Game, { facts, subject }: ReturnType<typeof auraOf>, { spent, mishaps }: CheckResult): void {
  for (const { id, label } of spent.filter((one) => auraFacts.some((fact) => fact.id === one.id))) {
    const answer = facts[id];
    if (answer === undefined) remind(game, "caster", rules.assensing, `The GM tells: ${label}.`);
    else tell(game, "caster", `${capitalized(spaced(id))}: ${answer.replace(/\.$/, "")}.`);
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
  tell(game, bearer && trace === undefined ? roller : "gm", say`${knows}: ${bearer ?? signature}.`, seen);
}

export const assenseMove = defineMove(shapes, {
  name: "Assense",
  learns: true,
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
      const known = markAbout(game, roller, "signature-known", signature);
      const tags: CheckTag[] = ["cunning", "perception", "assensing", "astral"];
      if (known) tags.push("recognizing");
      const ward = findWard(game, roller, request.input.ward);
      const flags = {
        subject: ward ? mention(ward) : request.input.aura,
        isWard: ward !== undefined,
        ...traitsFor(game, roller, "perception"),
        hours: aura.hours,
        tradition: traditionOf(roller) ?? "adept",
        astralPerception: roller.sheet.talents.includes("astral-perception"),
      };
      const opened = openCheck(game, { roller, tags, signature }, request.input);
      const result = opened.settle(game.perform(assense, { roller: opened.roller, ...opened.upgrades, ...flags }));
      if (known && result.success) recognize(game, roller, signature, known.data.trace);
      game.leadWith(() => {
        if (ward && result.success) readWard(game, roller, ward);
        reveal(game, aura, result);
      });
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
