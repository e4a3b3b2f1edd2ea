// A new "ganger-2" would tell the players of a hidden "ganger". So where that could happen, ids end in a tag.
import { slugOf } from "../../campaign/ids.js";
import type { Seat } from "./protocol.js";

/** A player's newcomers go by the player's name. The GM's secret ones go by a random `id`, so as not to count each other. */
export function tagOf({ role, name }: Seat, blind: boolean, id: string): string | undefined {
  if (role === "gm") return blind ? slugOf(id).slice(0, 4) : undefined;
  const number = / (\d{1,3})$/.exec(name)?.[1] ?? "";
  return [...(slugOf(name).split("-")[0] || "player")].slice(0, 10).join("") + number;
}
