import type { Format } from "../format.js";
import type { Tag } from "../xml.js";
import { intoCortex } from "./into/cortex.js";
import { intoFate } from "./into/fate.js";
import { intoGenesys } from "./into/genesys.js";
import { intoGurps } from "./into/gurps.js";
import { type Runner, readRunner } from "./read.js";

export function isChummer(root: Tag): boolean {
  return root.name === "character" && (root.text("appversion") || root.text("gameedition")) !== "";
}

export const chummer: Format<"chummer5", Tag, Runner> = {
  id: "chummer5",
  name: "a Shadowrun character from Chummer",
  read: readRunner,
  into: { genesys: intoGenesys, gurps: intoGurps, cortex: intoCortex, fate: intoFate },
};
