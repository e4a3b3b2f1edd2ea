import type { ReactNode } from "react";
import type { RollRecord, WorkingEntry } from "../../../api/engine.js";
import { explodes, nameFaces, succeeds, thresholdOf } from "../../../rulesets/megaworld/index.js";
import { RolledDice } from "../../play/working.js";
import { DieArt, type DieProps, dieShapes, PlainDie } from "../../ui/die.js";

const mostDrawn = 30;

/** A roll with its successes marked, and the re-rolls of its sixes set apart. A great ritual's dice are counted by face. */
export function MarkedRoll({ roll, working }: { roll: RollRecord; working: readonly WorkingEntry[] }): ReactNode {
  const { faces, dice } = roll;
  if (!faces) return <RolledDice roll={roll} />;
  const threshold = thresholdOf(roll, working);
  const draw = (face: string, key: number): ReactNode => (
    <Die key={key} die={dice[0] ?? ""} face={face} threshold={threshold} />
  );
  if (faces.length > mostDrawn) {
    return (
      <span className="dice megaworld-roll">
        {[...new Set(faces)].sort().map((face) => (
          <b key={face}>
            {draw(face, 0)}×{faces.filter((one) => one === face).length}
          </b>
        ))}
      </span>
    );
  }
  const again = faces.slice(dice.length);
  return (
    <span className="dice rolled megaworld-roll">
      {faces.slice(0, dice.length).map(draw)}
      {again.length > 0 && (
        <span className="dice">
          <small>again</small>
          {again.map(draw)}
        </span>
      )}
    </span>
  );
}

/** Each roll of a command, under what its dice had to show. */
export function Rolls({ working }: { working: readonly WorkingEntry[] }): ReactNode {
  return working.map((roll) => {
    if (roll.kind !== "roll") return null;
    const threshold = thresholdOf(roll, working);
    return (
      <figure key={roll.id} className="megaworld-rolls">
        <figcaption className="muted">
          {threshold === undefined ? roll.label : `${roll.label}: ${nameFaces(threshold)}`}
        </figcaption>
        <MarkedRoll roll={roll} working={working} />
      </figure>
    );
  });
}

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
