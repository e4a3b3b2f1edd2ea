import type { ReactNode } from "react";

export interface DieProps {
  /** The die's name, such as "d8". */
  readonly die: string;
  /** The label of the face that is up. Without one the die is shown unrolled. */
  readonly face?: string;
}

const square = "M9 5h30a4 4 0 0 1 4 4v30a4 4 0 0 1-4 4H9a4 4 0 0 1-4-4V9a4 4 0 0 1 4-4Z";

/** Outlines in a 48 by 48 box. Dice differ by shape, so that color is never the only cue. */
export const dieShapes: Readonly<Record<string, string>> = {
  d4: "M24 2 47 42H1Z",
  d6: square,
  d8: "M24 1 47 24 24 47 1 24Z",
  d10: "M24 1 44 19 44 30 24 47 4 30 4 19Z",
  d12: "M24 2 46.500 18.400 38 45H10L1.500 18.400Z",
};

interface ArtProps {
  readonly shape: string;
  /** What a screen reader says. */
  readonly label: string;
  readonly className?: string;
  /** SVG for the face, in the same box. */
  readonly children?: ReactNode;
}

export function DieArt({ shape, label, className = "", children }: ArtProps): ReactNode {
  return (
    <svg className={`die ${className}`} viewBox="0 0 48 48" role="img" aria-label={label}>
      <path className="body" d={shape} />
      {children}
    </svg>
  );
}

/** A die with its number, or unrolled with its name. */
export function PlainDie({ die, face }: DieProps): ReactNode {
  return (
    <DieArt shape={dieShapes[die] ?? square} label={face === undefined ? die : `${die} showing ${face}`}>
      <text x="24" y={die === "d4" ? 30 : 25} className={face === undefined ? "name" : "number"}>
        {face ?? die}
      </text>
    </DieArt>
  );
}
