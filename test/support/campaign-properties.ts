import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { campaignActionsOf } from "../../src/campaign/moves/index.js";
import { seededRandom } from "../../src/dice/random.js";
import { commonFields } from "../../src/engine/actions/table-calls.js";
import { LeylineError } from "../../src/engine/basics/errors.js";
import { memoryStore } from "../../src/stores/memory.js";
import { campaignsIn } from "../../src/table/campaigns.js";
import { exported, sampleCampaign } from "./campaigns.js";
import { plausible, wild } from "./inputs.js";
import { readabilityCheck, throughJson } from "./properties.js";

const seed = 2026;

/** Edits that a GM might type, for every entry of `fields`. */
function edits(fields, prefix = "") {
  const forField = (path, field) => {
    const { control } = field;
    if (control.kind === "group") return edits(control.fields, `${path}.`);
    if (control.kind === "dictionary")
      return plausible(control.key).chain((key) => forField(`${path}.${key}`, control.value));
    const value = control.kind === "list" ? control.item : field;
    return ["group", "dictionary", "list"].includes(value.control.kind)
      ? fc.constant(`${path}=`)
      : plausible(value).map((one) => `${path}=${one ?? ""}`);
  };
  return fc.oneof(...Object.entries(fields).map(([key, field]) => forField(`${prefix}${key}`, field)));
}

/** Runs of commands made from the examples, with inputs changed and now and then other characters or effects named. */
export function commandRuns(ruleset) {
  const { sheet, status, scene } = ruleset.campaign.shapes;
  const offers = campaignActionsOf(ruleset);
  const variations = offers.map((offer) => {
    const { as: _, at: __, ...fields } = { ...offer.fields, ...commonFields(ruleset, offer) };
    const change = (valueFor) =>
      fc.oneof(...Object.entries(fields).map(([key, field]) => valueFor(field).map((value) => [key, value])));
    const changes = fc.array(
      fc.oneof({ weight: 9, arbitrary: change(plausible) }, { weight: 1, arbitrary: change(wild) }),
      { maxLength: 2 },
    );
    const arbitrary = fc
      .tuple(fc.constantFrom(...offer.examples), changes)
      .map(([{ input, after = [] }, changed]) => [
        ...after.map((earlier) => earlier.input),
        { ...input, ...Object.fromEntries(changed), action: offer.id },
      ]);
    return {
      arbitrary,
      weight: offer.id === "spell" ? 30 : offer.ofRuleSet ? 6 : offer.id.startsWith("next-") ? 4 : 1,
    };
  });
  const edited = (action, fields, weight) => ({
    weight,
    arbitrary: edits(fields).map((edit) => [{ action, at: ["mage"], edits: [edit] }]),
  });
  const gmEdits = [
    edited("edit-character", sheet, 6),
    edited("edit-character", status, 6),
    edited("edit-scene", { ...scene, none: sheet.kind }, 2),
  ];
  // An example's scene is seldom the running one by chance, so these prepare, start and leave two.
  const staged = (name) => [
    { action: "add-scene", name },
    { action: "add-character", name: "Sentry", at: ["guard"], scene: name },
    { action: "add-ward", name: "Gate", scene: name },
    { action: "start-scene", scene: name },
    ...Object.values(ruleset.campaign.wards ?? {}).map((way) => ({ ...way, as: "mage", ward: "Gate" })),
  ];
  const scenes = { weight: 3, arbitrary: fc.constantFrom("Pier", "Cellar").map(staged) };
  const step = fc.record({ commands: fc.oneof(...variations, ...gmEdits, scenes), seed: fc.nat() });
  return fc.array(step, { minLength: 25, maxLength: 25 });
}

export function recast(command, state, random) {
  const any = (things) => Object.keys(things)[random(Object.keys(things).length || 1)];
  const sometimes = (key, value) => (command[key] !== undefined && random(3) === 0 ? { [key]: value } : {});
  return {
    ...command,
    ...sometimes("as", any(state.characters)),
    ...sometimes(
      "at",
      Array.from({ length: 1 + Number(random(4) === 0) }, () => any(state.characters)),
    ),
    ...(typeof command.effect === "string" && sometimes("effect", any(state.effects))),
    ...(random(6) === 0 && { override: true }),
  };
}

/** Plays a command with random dice and random choices, saving it as JSON at each question. */
export async function playAtRandom(campaign, command, random) {
  try {
    let step = await campaign.start(command);
    while (step.status === "waiting") {
      const { options } = step.question;
      const reply = options ? { answer: options[random(options.length)].id } : { auto: true, random };
      step = await campaign.continue(throughJson(step.progress), reply);
    }
    return step;
  } catch (error) {
    if (!(error instanceof LeylineError))
      throw new Error(`${JSON.stringify(command)}: ${error.message}`, { cause: error });
    // The rules themselves must never write a value that cannot be stored.
    expect(error.message, JSON.stringify(command)).not.toMatch(/form that Leyline stores|not in the campaign|\[object/);
    const [owner] = error.field?.split(".") ?? [];
    if (error.field?.includes(".") && owner in (await campaign.state()).characters && command.save === undefined)
      throw error;
    return undefined;
  }
}

/** What must hold for a campaign of any rule set. */
export function describeCampaign(ruleset, numRuns = 20) {
  const expectReadable = readabilityCheck(ruleset);
  const examples = campaignActionsOf(ruleset).flatMap(({ id, examples }) =>
    examples.map((example) => ({ id, ...example })),
  );

  describe(`a ${ruleset.id} campaign`, () => {
    test("has a move for each action, and a sample with a mage and a guard", async () => {
      for (const [id, action] of Object.entries(ruleset.actions))
        expect(ruleset.campaign.moves[id]?.action, id).toBe(action);
      const { sheet, status } = ruleset.campaign.shapes;
      expect(Object.keys(sheet).filter((key) => key in status)).toEqual([]);
      const { characters } = await (await sampleCampaign(ruleset)).state();
      expect(Object.keys(characters)).toEqual(expect.arrayContaining(["mage", "guard"]));
    });

    test.each(examples)("$id: $about", async ({ id, input, dice, choices, after = [] }) => {
      const campaign = await sampleCampaign(ruleset);
      for (const earlier of after) await campaign.run(earlier.input, { ...earlier, seed });
      const odds = await campaign.odds({ ...input, action: id }).catch((refusal) => refusal);
      const receipt = await campaign.run({ ...input, action: id }, { dice, choices, seed });
      if (!(odds instanceof Error)) expectReadable(odds);
      else if (!ruleset.campaign.moves[id]?.action) expect(odds.message).toMatch(/has no odds/);
      // A spell that was rolled earlier has no dice left, unless its target resists.
      else
        expect(
          receipt.working.filter(({ kind }) => kind === "roll"),
          odds.message,
        ).toEqual([]);
      expectReadable(receipt);
      expect(receipt.unused.filter(({ kind }) => kind !== "seed")).toEqual([]);
    });

    test("each sample sheet reads back unchanged", async () => {
      const campaign = await sampleCampaign(ruleset);
      for (const id of Object.keys((await campaign.state()).characters)) {
        expect((await campaign.run({ action: "load-character", document: await campaign.sheet(id) })).events).toEqual(
          [],
        );
      }
    });

    test("over random commands, undo restores the state, an export imports, and the snapshot equals a replay", async () => {
      let applied = 0;
      const check = async (steps) => {
        const campaign = await sampleCampaign(ruleset);
        const now = async () => JSON.stringify(await campaign.state());
        const states = [await now()];
        for (const { commands, seed } of steps) {
          const random = seededRandom(seed);
          for (const command of commands) {
            const receipt = await playAtRandom(campaign, recast(command, JSON.parse(states.at(-1)), random), random);
            if (receipt) {
              expectReadable(receipt);
              const { state, ...summary } = await campaign.summary();
              expect(JSON.stringify([summary, receipt.changes])).not.toMatch(/undefined|NaN|\[object/);
              states.push(JSON.stringify(state));
            }
            expect(await now()).toBe(states.at(-1));
          }
        }
        applied += states.length - 1;

        for (const earlier of states.toReversed().slice(1)) {
          await campaign.undo();
          expect(await now()).toBe(earlier);
        }
        for (const later of states.slice(1)) {
          await campaign.redo();
          expect(await now()).toBe(later);
        }

        // An import has no snapshot to go by, so its state is a replay of the log.
        const text = await exported(campaign);
        const copy = await campaignsIn([ruleset], memoryStore()).import("copy", text);
        expect(JSON.stringify(await copy.state())).toBe(states.at(-1));
        expect(await exported(copy)).toBe(text);
      };
      await fc.assert(fc.asyncProperty(commandRuns(ruleset), check), { seed, numRuns, endOnFailure: true });
      expect(applied, "commands that were legal").toBeGreaterThan(numRuns * 8);
    });
  });
}
