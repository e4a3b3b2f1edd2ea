import { type ReactNode, useState } from "react";
import type { Direction, Track } from "../../api/engine.js";
import { spaced } from "../../api/engine.js";
import { gaugeText, own, tracksOf, viewOf } from "../../api/table.js";
import { Button } from "../ui/buttons.js";
import { Gauges } from "../ui/gauges.js";
import { Modal } from "../ui/modal.js";
import { useCommands, useTable } from "./context.js";

const usualAmounts = [1, 2, 3, 4, 5, 6].map((amount) => ({ amount, label: String(amount) }));

function Amounts({ verb, amounts, onPick }: Direction & { onPick(amount: number): void }): ReactNode {
  const [typed, setTyped] = useState("");
  if (amounts?.length === 0) return null;
  return (
    <fieldset className="amounts">
      <legend>{verb}</legend>
      <div className="chips">
        {(amounts ?? usualAmounts).map(({ amount, label }) => (
          <Button key={amount} label={label} aria-label={`${verb} ${label}`} onClick={() => onPick(amount)} />
        ))}
      </div>
      {!amounts && (
        <form
          className="row tight"
          onSubmit={(event) => {
            event.preventDefault();
            onPick(Number(typed));
          }}
        >
          <input
            type="number"
            min={1}
            required
            aria-label={`${verb} another amount`}
            placeholder="Another amount"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button type="submit" label={verb} disabled={typed === ""} />
        </form>
      )}
    </fieldset>
  );
}

function TrackDialog({ of, track: id, onClose }: TrackProps & { onClose(): void }): ReactNode {
  const { ruleset, state } = useTable();
  const { begin } = useCommands();
  const character = own(state.characters, of ?? "");
  const track: Track | undefined = tracksOf(ruleset, viewOf(ruleset, state), character).find((one) => one.id === id);
  if (!track) return null;
  const ways = [track.up, track.down];
  const mark = (way: Direction, amount: number): void => {
    onClose();
    begin({ action: "mark", at: of, track: id, amount: way === track.up ? amount : -amount });
  };
  return (
    <Modal title={`${character ? `${character.name}: ` : ""}${gaugeText(track)}`} closing="Cancel" onClose={onClose}>
      {(track.down.first ? ways.toReversed() : ways).map((way) => (
        <Amounts key={way.verb} {...way} onPick={(amount) => mark(way, amount)} />
      ))}
    </Modal>
  );
}

interface TrackProps {
  /** The character, unless it is the whole table's. */
  readonly of?: string;
  readonly track: string;
}

/** Makes a gauge changeable by whoever plays its character. It goes in the gauge's `dd`, and covers the whole gauge. */
export function TrackButton({ of, track }: TrackProps): ReactNode {
  const { rights, state } = useTable();
  const [isOpen, setOpen] = useState(false);
  const character = own(state.characters, of ?? "");
  if (!(character ? rights.plays(of) && character.condition !== "dead" : rights.isGm)) return null;
  const words = spaced(track);
  return (
    <>
      <button
        type="button"
        className="track-button"
        aria-label={character ? `Change ${words} of ${character.name}` : `Change ${words}`}
        onClick={() => setOpen(true)}
      />
      {isOpen && <TrackDialog of={of} track={track} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The points that belong to the whole table. */
export function Pools(): ReactNode {
  const { ruleset, state } = useTable();
  return (
    <Gauges gauges={tracksOf(ruleset, viewOf(ruleset, state))} control={(track) => <TrackButton track={track} />} />
  );
}
