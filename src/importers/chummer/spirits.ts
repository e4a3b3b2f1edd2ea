import type { CharacterDocument } from "../../engine/campaigns/index.js";
import { byName, namesOf } from "../fitting.js";
import type { Notes } from "../notes.js";
import type { Caster } from "./caster.js";
import type { RunnerSpirit } from "./read.js";

/** The spirits that still owe services, which join the campaign as characters. */
export function servantsOf(
  { spirits }: Caster,
  sheetOf: (spirit: RunnerSpirit) => object,
  notes: Notes,
): CharacterDocument["spirits"] {
  const owing = spirits.filter(({ services }) => services >= 1);
  notes.converted("Spirits that come along with what they owe, unless a sheet is only updated", namesOf(owing));
  notes.converted("Each spirit also gives a favorite that calls another", namesOf(spirits));
  notes.leftOut("Spirits that owe nothing", namesOf(spirits.filter((spirit) => !owing.includes(spirit))));
  if (owing.length === 0) return undefined;
  return byName(owing, (spirit) => ({ services: spirit.services, sheet: { kind: "spirit", ...sheetOf(spirit) } }));
}
