import type { ReactNode } from "react";
import { explodes, succeeds } from "../../../rulesets/megaworld/dice/pool.js";
import { DieArt, type DieProps, dieShapes, PlainDie } from "../../ui/die.js";

const burst = "M24 0l6 8.5L41 7l-1.5 11L48 24l-8.5 6L41 41l-11-1.5L24 48l-6-8.5L7 41l1.5-11L0 24l8.5-6L7 7l11 1.5Z";

/** A die that explodes is a burst. Given the number to beat, a success is solid and a miss is a dashed outline. */
export function Die({ die, face, threshold }: DieProps & { threshold?: number }): ReactNode {
  const again = explodes(Number(face));
  if (!again && threshold === undefined) return <PlainDie die={die} face={face} />;
  const verdict = threshold === undefined ? undefined : succeeds(Number(face), threshold) ? "success" : "miss";
  return (
    <DieArt
      shape={again ? burst : String(dieShapes[die])}
      className={verdict && `megaworld-${verdict}`}
      label={[`${die} showing ${face}`, verdict, again && "rolls again"].filter(Boolean).join(", ")}
    >
      <text x="24" y="25">
        {face}
      </text>
    </DieArt>
  );
}
