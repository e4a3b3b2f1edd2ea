import type { ReactNode } from "react";
import type { Side } from "../../api/engine.js";
import { type CharacterSummary, gaugeText, own } from "../../api/table.js";
import { type Table, useTable } from "./context.js";

const sideNames: Readonly<Record<Side, string>> = { party: "Party", foe: "Foes", neutral: "Neutral" };

/** The sides that have anyone on them, by name, with this device's own characters first. */
export function bySide({ characters, state, rights }: Table): [name: string, members: CharacterSummary[]][] {
  const nearness = ({ id }: CharacterSummary): number => Number(rights.plays(id)) + Number(rights.knows(id));
  const sorted = characters.toSorted((a, b) => nearness(b) - nearness(a));
  return Object.entries(sideNames).flatMap(([side, name]) => {
    const members = sorted.filter(({ id }) => own(state.characters, id)?.side === side);
    return members.length > 0 ? [[name, members]] : [];
  });
}

interface RosterProps {
  readonly targets: readonly string[];
  onPick(id: string): void;
}

/** Everyone's tracks and effects at a glance. Tapping one makes them the target. */
export function Roster({ targets, onPick }: RosterProps): ReactNode {
  const table = useTable();
  const { state, effects, rights } = table;
  return (
    <section className="roster stack" aria-label="Roster">
      {bySide(table).map(([side, members]) => (
        <fieldset key={side}>
          <legend>{side}</legend>
          {members.map(({ id, name, condition, gauges }) => {
            const under = effects.filter(({ on }) => on.includes(id)).map((effect) => effect.name);
            return (
              <button
                type="button"
                key={id}
                className={condition}
                aria-current={id === state.clock.turn || undefined}
                aria-pressed={targets.includes(id)}
                onClick={() => onPick(id)}
              >
                <b>
                  {name} {condition !== "active" && <span className="tag">{condition}</span>}
                </b>
                {rights.knows(id) && <small>{gauges.map(gaugeText).join(" · ")}</small>}
                {under.length > 0 && <small className="under">{under.join(" · ")}</small>}
              </button>
            );
          })}
        </fieldset>
      ))}
    </section>
  );
}
