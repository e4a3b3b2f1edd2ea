import { isRecord } from "../../engine/fields/index.js";
import type { Format } from "../format.js";
import type { Part } from "../part.js";
import { intoGurps } from "./into-gurps.js";
import { type GcsCharacter, readGcs } from "./read.js";

export function isGcs(root: Part): boolean {
  return root.at("version").value !== undefined && isRecord(root.at("profile").value);
}

export const gcs: Format<"gcs", Part, GcsCharacter> = {
  id: "gcs",
  name: "a GURPS Character Sheet file",
  read: readGcs,
  into: { gurps: intoGurps },
};
