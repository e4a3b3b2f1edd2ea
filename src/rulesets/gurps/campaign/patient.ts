import { LeylineError } from "../../../engine/basics/index.js";
import type { Request } from "../../../engine/campaigns/index.js";
import type { GurpsShapes, Person } from "./shapes.js";

/** Whoever is named, or else the healer. One who is unhurt is asked whom they mean. */
export function patientOf(request: Pick<Request<GurpsShapes, never>, "actor" | "target" | "targets">): Person {
  const healer = request.actor();
  if (request.targets().length > 0 || healer.status.injury > 0) return request.target(healer);
  throw new LeylineError("missing-value", `${healer.name} has no injury to heal. Name the patient.`, { field: "at" });
}
