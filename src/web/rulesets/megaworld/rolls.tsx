import type { ReactNode } from "react";
import type { WorkingEntry } from "../../../engine/facts/working.js";
import { nameFaces } from "../../../rulesets/megaworld/dice/pool.js";
import { aimIn } from "../../../rulesets/megaworld/dice/successes.js";
import { MarkedRoll } from "./marked-roll.js";

/** Each roll of a command, under what its dice had to show. */
export function Rolls({ working }: { working: readonly WorkingEntry[] }): ReactNode {
  return working.map((roll) => {
    if (roll.kind !== "roll") return null;
    const aim = aimIn(working, roll.id);
    return (
      <figure key={roll.id} className="megaworld-rolls">
        <figcaption className="muted">{aim ? `${roll.label}: ${nameFaces(aim.threshold)}` : roll.label}</figcaption>
        <MarkedRoll roll={roll} working={working} />
      </figure>
    );
  });
}
