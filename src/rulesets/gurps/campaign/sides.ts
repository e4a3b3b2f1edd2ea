import { isOpen, playerOf } from "../../../engine/campaigns/seating.js";
import type { GurpsView, Person } from "./shapes.js";

export { isOpen, playerOf };

export function isPlayed(view: GurpsView, person: Person): boolean {
  return playerOf(view, person) !== undefined;
}
