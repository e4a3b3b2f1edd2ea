import { Users } from "lucide-react";
import { memo, type ReactNode, useState } from "react";
import type { Side } from "../../api/engine.js";
import { type CharacterSummary, own } from "../../api/table.js";
import { IconButton } from "../ui/buttons.js";
import { Gauges } from "../ui/gauges.js";
import { Modal } from "../ui/modal.js";
import { type Table, useTable } from "./context.js";
import { Pools, TrackButton } from "./track-button.js";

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

const mostTracks = 2;

const Tracks = memo(function Tracks({ character: { id, gauges } }: { character: CharacterSummary }): ReactNode {
  const tracks = gauges.filter((gauge) => gauge.id).slice(0, mostTracks);
  return <Gauges gauges={tracks} control={(track) => <TrackButton of={id} track={track} />} />;
});

interface RosterProps {
  readonly targets: readonly string[];
  onPick?(id: string): void;
}

/** Everyone's tracks and effects at a glance. Tapping a name makes them the target. */
export function Roster({ targets, onPick }: RosterProps): ReactNode {
  const table = useTable();
  const { state, effects, rights } = table;
  return (
    <section className="roster" aria-label="Roster">
      {bySide(table).map(([side, members]) => (
        <fieldset key={side}>
          <legend>{side}</legend>
          {members.map((character) => {
            const { id, name, condition } = character;
            const under = effects.filter(({ on }) => on.includes(id)).map((effect) => effect.name);
            const standing = [...(condition === "active" ? [] : [condition === "out" ? "Out" : "Dead"]), ...under];
            return (
              <div key={id} className="member">
                <button
                  type="button"
                  className={condition}
                  aria-current={id === state.clock.turn || undefined}
                  aria-pressed={targets.includes(id)}
                  aria-disabled={!onPick || undefined}
                  onClick={() => onPick?.(id)}
                >
                  <b>{name}</b>
                  {standing.length > 0 && <small>{standing.join(" · ")}</small>}
                </button>
                {rights.knows(id) && <Tracks character={character} />}
              </div>
            );
          })}
        </fieldset>
      ))}
      <Pools />
    </section>
  );
}

/** Opens the roster on a screen that has no room for it. */
export function RosterButton({ targets, onPick }: RosterProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Users} label="Everyone's state" aria-haspopup="dialog" onClick={() => setOpen(true)} />
      {isOpen && (
        <Modal title="Everyone's state" onClose={() => setOpen(false)}>
          <Roster targets={targets} onPick={(id) => [onPick?.(id), setOpen(false)]} />
        </Modal>
      )}
    </>
  );
}
