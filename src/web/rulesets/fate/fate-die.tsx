import type { ReactNode } from "react";
import { DieArt, type DieProps } from "../../ui/die.js";

const cube = "M9 4h30l5 5v30l-5 5H9l-5-5V9Z";

const faces: Readonly<Record<string, { name: string; mark?: string }>> = {
  "+": { name: "plus", mark: "M14 24h20M24 14v20" },
  "-": { name: "minus", mark: "M14 24h20" },
  "0": { name: "blank" },
};

export function FateDie({ face }: DieProps): ReactNode {
  const shown = face === undefined ? undefined : faces[face];
  return (
    <DieArt
      shape={cube}
      label={shown ? `Fate die showing ${shown.name}` : "Fate die"}
      className={`fate-die fate-${shown?.name ?? "unrolled"}`}
    >
      {shown?.mark && <path className="fate-mark" d={shown.mark} />}
    </DieArt>
  );
}
