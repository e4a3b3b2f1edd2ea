import { seatingBy } from "../../../engine/seating.js";
import type { Gurps, GurpsView, Person } from "./shapes.js";
import { masterOf } from "./spirits.js";

export const { playerOf, isOpen } = seatingBy<Gurps>(masterOf);

export function isPlayed(view: GurpsView, person: Person): boolean {
  return playerOf(view, person) !== undefined;
}
