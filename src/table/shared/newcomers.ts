// A new "ganger-2" or "armor-2" would tell the players of a hidden one. So once a table has guests, ids end in a tag.
import { slugOf } from "../../campaign/ids.js";
import type { Seat } from "./protocol.js";

/** What a player adds goes by their name. What the GM adds goes by the command's random `id`, and so counts nothing. */
export function tagOf({ role, name }: Seat, hasGuests: boolean, id: string): string | undefined {
  if (role === "gm") return hasGuests ? slugOf(id).slice(0, 4) : undefined;
  const number = / (\d{1,3})$/.exec(name)?.[1] ?? "";
  return [...(slugOf(name).split("-")[0] || "player")].slice(0, 10).join("") + number;
}
