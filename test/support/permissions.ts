import { describe, expect, test } from "vitest";
import { campaignActionsOf } from "../../src/campaign/moves/index.js";
import { sharedTable } from "./shared.js";

const seats = ["gm", "ana", "ben", "cat"];

/** The seats that are not forbidden to do something, each on a fresh table. Any other refusal fails the test. */
export async function whoMay(setUp, attempt) {
  const allowed = [];
  for (const id of seats) {
    const table = await setUp();
    await attempt(table[id], table).then(
      () => allowed.push(id),
      (error) => expect(error).toMatchObject({ code: "forbidden" }),
    );
  }
  return allowed.join(" ");
}

const sheetActions = ["add-character", "load-character", "edit-character", "edit-favorite", "mark", "equip", "note"];

/** Tries every action as every role. Ana plays whoever it is done for, and may take the actions listed and no others. */
export function describeActions(ruleset, forPlayers) {
  describe(`who may take each ${ruleset.id} action`, () => {
    test.each(campaignActionsOf(ruleset).map((offer) => [offer.id, offer]))(
      "%s",
      async (action, { examples, move }) => {
        const [{ input, after = [] }] = examples;
        const subject = move.as ? input.as : [input.at ?? []].flat()[0];
        const setUp = async () => {
          const table = await sharedTable(ruleset, { plays: {} });
          for (const { input: command, dice, choices } of after) await table.run(command, { dice, choices });
          await table.gm.order({ type: "play", character: subject ?? "guard", seat: "ana" });
          return table;
        };
        const isForPlayers = [...sheetActions, ...forPlayers].includes(action);
        const expected = !isForPlayers ? "gm" : subject === undefined ? "gm ana ben" : "gm ana";
        expect(await whoMay(setUp, (seat) => seat.begin(action, input))).toBe(expected);
      },
    );
  });
}
