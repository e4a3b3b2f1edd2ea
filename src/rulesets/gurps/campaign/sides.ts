import type { GurpsView, Person } from "./shapes.js";
import { masterOf } from "./spirits.js";

/** A character and, for a spirit, its master, as far as the players know of them. */
function household(view: GurpsView, person: Person): Person[] {
  if (person.shown === "hidden") return [];
  const master = masterOf(view, person);
  return master && master.shown !== "hidden" ? [person, master] : [person];
}

/** The seat that decides for a character at a shared table. The GM's have none. */
export function playerOf(view: GurpsView, person: Person): string | undefined {
  return household(view, person).find(({ player }) => player !== undefined)?.player;
}

export function isPlayed(view: GurpsView, person: Person): boolean {
  return playerOf(view, person) !== undefined;
}

export function isOpen(view: GurpsView, person: Person): boolean {
  return isPlayed(view, person) || household(view, person).some(({ shown }) => shown === "open");
}
