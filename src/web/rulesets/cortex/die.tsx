import type { ReactNode } from "react";
import { hitchFace, nameOf, type Rank } from "../../../rulesets/cortex/index.js";
import { DieArt, type DieProps, dieShapes } from "../../ui/die.js";

const blank = "M24 5a19 19 0 1 0 0 38 19 19 0 0 0 0-38Z";

/** Each size has its own shape and color. A hitch is dashed, and "none" is an empty ring. */
export function CortexDie({ die, face }: DieProps): ReactNode {
  const size = die.replace("+", "");
  const shape = dieShapes[size];
  const isHitch = face === String(hitchFace);
  const label = face === undefined ? die : `${die} showing ${face}${isHitch ? ", a hitch" : ""}`;
  return (
    <DieArt shape={shape ?? blank} label={label} className={`cortex-die cortex-${isHitch ? "hitch" : size}`}>
      <text x="24" y={size === "d4" ? 31 : 25} className={face === undefined ? "cortex-size" : undefined}>
        {face ?? (shape ? die : "–")}
      </text>
    </DieArt>
  );
}

export function Pool({ label, dice, small }: { label: string; dice: readonly Rank[]; small?: boolean }): ReactNode {
  return (
    // biome-ignore lint/a11y/useSemanticElements: it can stand inside a button, where a fieldset cannot.
    <span role="group" className={small ? "dice cortex-small" : "dice"} aria-label={label}>
      {dice.map((die, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: dice have no identity but their place.
        <CortexDie key={index} die={nameOf(die)} />
      ))}
    </span>
  );
}
