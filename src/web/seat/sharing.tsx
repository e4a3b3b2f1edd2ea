import { Eye, EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { isOpen, playerOf } from "../../campaign/control.js";
import { own } from "../../campaign/events.js";
import { knowsOfEffect } from "../../campaign/redaction.js";
import { useTable } from "../table/context.js";
import { Select } from "../ui/inputs.js";
import { nameAt, useShared } from "./context.js";

const showings = [
  { id: "hidden", name: "Nothing" },
  { id: "usual", name: "Name only" },
  { id: "open", name: "Everything" },
] as const;

/** Who plays a character and how much the players know of them, which the GM can change. */
export function CharacterSharing({ id }: { id: string }): ReactNode {
  const shared = useShared();
  const { ruleset, state, rights } = useTable();
  if (!shared) return null;
  const { sight, order } = shared;
  const players = sight.people.filter(({ role }) => role === "player");
  const player = players.find((seat) => seat.id === playerOf(ruleset, state, id));
  if (!rights.isGm) {
    if (player) return <small>Played by {player.id === sight.you.id ? "you" : nameAt(sight, player.id)}</small>;
    return (
      rights.knows(id) &&
      sight.you.role === "player" && (
        <button type="button" onClick={() => order({ type: "play", character: id, seat: sight.you.id })}>
          Play {own(state.characters, id)?.name}
        </button>
      )
    );
  }
  const show = (picked: string): Promise<boolean> =>
    order({ type: "show", part: "characters", which: id, shown: picked as (typeof showings)[number]["id"] });
  return (
    <div className="row even sharing">
      <Select
        label="Played by"
        value={player?.id ?? ""}
        empty="The GM"
        options={players}
        onChange={(seat) => order({ type: "play", character: id, seat: seat || null })}
      />
      <Select
        label="Players know"
        value={isOpen(ruleset, state, id) ? "open" : (own(state.characters, id)?.shown ?? "usual")}
        options={showings}
        onChange={show}
      />
    </div>
  );
}

/** The GM's switch between an effect that the players know in full and one that they know nothing of. */
export function EffectShowing({ id }: { id: string }): ReactNode {
  const shared = useShared();
  const { ruleset, state } = useTable();
  const effect = own(state.effects, id);
  if (!shared || !effect) return null;
  const isKnown = knowsOfEffect(ruleset, state, effect);
  return (
    <button
      type="button"
      className="icon quiet"
      aria-label={isKnown ? `Hide ${effect.name} from the players` : `Reveal ${effect.name} to the players`}
      onClick={() => shared.order({ type: "show", part: "effects", which: id, shown: isKnown ? "hidden" : "open" })}
    >
      {isKnown ? <Eye /> : <EyeOff />}
    </button>
  );
}
