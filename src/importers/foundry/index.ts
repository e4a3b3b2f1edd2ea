import { isRecord } from "../../engine/fields/index.js";
import type { Format } from "../format.js";
import type { Part } from "../part.js";
import { intoGenesys } from "./into-genesys.js";
import { type Actor, readActor } from "./read.js";

/** Any export from Foundry, so that one of another system or type is refused by name. */
export function isFoundry(root: Part): boolean {
  const [stats, system] = [root.at("_stats").value, root.at("system").value];
  return (isRecord(stats) && "systemId" in stats) || (isRecord(system) && "characteristics" in system);
}

export const foundry: Format<"foundry-genesys", Part, Actor> = {
  id: "foundry-genesys",
  name: "an export from Foundry VTT",
  read: readActor,
  into: { genesys: intoGenesys },
};
