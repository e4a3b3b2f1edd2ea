import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { cortex } from "../../src/rulesets/cortex/index.js";
import { Tracks } from "../../src/web/rulesets/cortex/tracks.js";
import { FlowContext, TableContext } from "../../src/web/table/context.js";
import { sampleTable } from "../support/campaigns.js";

test.each([
  [[], "not set"],
  [["pool=d8,2d6"], "d8, 2d6 out past d8 stress"],
])("the pool of an extra with %j reads %j", async (edits, words) => {
  const { campaign, play, character } = await sampleTable(cortex);
  await play("add-character", { name: "Ganger", edits });
  const tracks = createElement(Tracks, { character: await character("ganger") });
  const table = createElement(
    TableContext,
    { value: { state: await campaign.state(), rights: { plays: () => true } } },
    tracks,
  );
  const markup = renderToStaticMarkup(createElement(FlowContext, { value: {} }, table));
  expect(markup.replace(/<[^>]*>/g, "").split("Pool")[1]).toBe(words);
});
