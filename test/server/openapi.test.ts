import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { rulesets } from "../../src/rulesets/index.js";
import { testServer } from "../support/server.js";

/** Checks answers against the served document, with every key that it does not declare counted as a fault. */
async function checkerOf(server) {
  const { text } = await server.host.send("GET", "/api/openapi.json");
  const { paths, components } = JSON.parse(text.replaceAll("#/components/schemas/", "#/$defs/"), (_, part) =>
    part?.type === "object" && part.properties ? { additionalProperties: false, ...part } : part,
  );
  return (route) => {
    const [{ schema }] = Object.values(paths[`/api/tables/{table}/${route}`].get.responses[200].content);
    return z.fromJSONSchema({ ...schema, $defs: components.schemas });
  };
}

test.each(rulesets.map(({ id }) => id))("what a %s table answers is what the document describes", async (game) => {
  const server = await testServer(onTestFinished);
  const schemaOf = await checkerOf(server);
  const [view, update, log, exported] = ["sight", "stream", "log", "export"].map(schemaOf);
  const gm = await server.table(game, "night");
  const ana = await gm.seat("Ana", "player", "mage");
  const stream = await ana.watch();
  const [favorite] = Object.keys((await ana.sight()).state.characters.mage.favorites);
  await gm.begin({ action: "add-effect", name: "Rain", lasts: "scene" });
  await ana.begin({ as: "mage", at: "guard", favorite }, { typed: true });
  for (let isWaiting = true; isWaiting; ) {
    const [mine, hers] = [await gm.sight(), await ana.sight()];
    for (const one of [mine, hers]) view.parse(one);
    isWaiting = mine.casts.length > 0;
    if (isWaiting) await gm.answer();
  }
  await gm.order({ type: "undo", id: "take-it-back", entry: (await gm.sight()).undo });
  for (const seat of [gm, ana]) {
    view.parse(await seat.sight());
    expect(log.parse(await seat.call("GET", "log?before=take-it-back")).items).not.toEqual([]);
    exported.parse(await seat.call("GET", "export"));
  }
  await expect.poll(() => stream.sight.log.at(-1).id).toBe("take-it-back");
  const updates = [...stream.text.matchAll(/^data: (.*)$/gm)].map(([, data]) => update.parse(JSON.parse(data)));
  expect(updates.length).toBeGreaterThan(2);

  const wrong = await gm.sight();
  wrong.log.at(-2).working.push({ kind: "roll", id: "cast" });
  expect(view.safeParse(wrong).success).toBe(false);
});
