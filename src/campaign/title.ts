import { spaced } from "../engine/basics/index.js";
import { slugOf } from "./ids.js";

/**
 * What a campaign is called on screen: the name that was typed when it was founded, unless it has been imported under
 * another since. `founding` is the command of its first entry.
 */
export function campaignTitle(name: string, founding?: Readonly<Record<string, unknown>>): string {
  const title = founding?.title;
  if (typeof title === "string" && slugOf(title) === name) return title;
  return spaced(name).replace(/(?<=^| )\p{L}/gu, (initial) => initial.toUpperCase());
}
