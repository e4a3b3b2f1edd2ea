import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { campaigns } from "../../src/index.js";
import { sqliteStore } from "../../src/stores/sqlite.js";
import { exported, scratchFolder } from "../support/campaigns.js";
import { withoutSides } from "../support/sides.js";

// These files are what users have on their disks. Never rewrite them: make the code read them.
const frozen = (file) => join("test/frozen/format-1", file);

describe.each(["genesys", "gurps", "cortex", "fate", "megaworld"])("a %s campaign of format 1", (id) => {
  const text = readFileSync(frozen(`${id}.export.json`), "utf8");
  const ways = {
    "imports from its export": (folder) => campaigns(sqliteStore(folder)).import(id, text),
    "opens from its database": (folder) => {
      copyFileSync(frozen(`${id}.sqlite`), join(folder, `${id}.sqlite`));
      return campaigns(sqliteStore(folder)).open(id);
    },
  };

  test.each(Object.keys(ways))("%s, whole, and plays on", async (way) => {
    const campaign = await ways[way](scratchFolder());
    const state = JSON.parse(readFileSync(frozen(`${id}.state.json`), "utf8"));
    expect(withoutSides(await campaign.state())).toEqual(state);
    expect((await campaign.state()).characters.mage.side).toBe("party");
    expect(JSON.parse(await exported(campaign))).toEqual(JSON.parse(text));
    expect((await campaign.summary()).effects.length).toBeGreaterThan(0);

    await campaign.run({ action: "pass-time", span: "2 days", rest: true }, { seed: 1 });
    await campaign.undo();
    expect(withoutSides(await campaign.state())).toEqual(state);
    await campaign.close();
  });
});
