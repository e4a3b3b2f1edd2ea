import type { ReactNode } from "react";
import type { RollRecord } from "../../../dice/play.js";
import type { WorkingEntry } from "../../../engine/facts/working.js";
import { nameFaces } from "../../../rulesets/megaworld/dice/pool.js";
import { thresholdOf } from "../../../rulesets/megaworld/dice/successes.js";
import { RolledDice } from "../../play/working.js";
import { Die } from "./die.js";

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
