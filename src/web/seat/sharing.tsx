import { Eye, EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { isOpen, knowsOfEffect, own, playerOf } from "../../api/table.js";
import { useTable } from "../table/context.js";
import { Button, IconButton } from "../ui/buttons.js";
import { Select } from "../ui/inputs.js";
import { useConfirm } from "./confirm.js";
import { nameAt, useSeated, useShared } from "./context.js";

const showings = [
  { id: "hidden", name: "Nothing" },
  { id: "usual", name: "Name only" },
  { id: "open", name: "Everything" },
] as const;

/** The GM's choice of how much the players know of a character. A player's own is always open to them. */
export function CharacterShowing({ id, label }: { id: string; label: string }): ReactNode {
  const { view, order } = useSeated();
  const { ruleset, state } = useTable();
  const [confirmation, confirm] = useConfirm();
  const { name, shown = "usual", player: seat } = own(state.characters, id) ?? {};
  const player = view.people.find((person) => person.id === playerOf(ruleset, state, id));
  function pick(picked: string): void {
    const show = (): void =>
      void order({ type: "show", part: "characters", which: id, shown: picked as (typeof showings)[number]["id"] });
    if (!player || picked === "open") show();
    else confirm({ warning: `This takes ${name} away from ${player.name}.`, yes: "Take it over", onConfirm: show });
  }
  // A spirit is open for as long as its master is, unless it is hidden outright.
  const followsMaster = isOpen(ruleset, state, id) && seat === undefined && (shown !== "open" || player !== undefined);
  return (
    <>
      <Select
        label={label}
        value={isOpen(ruleset, state, id) ? "open" : shown}
        options={showings.filter((showing) => showing.id !== "usual" || !followsMaster)}
        onChange={pick}
      />
      {confirmation}
    </>
  );
}

/** Who plays a character and how much the players know of them, which the GM can change. */
export function CharacterSharing({ id }: { id: string }): ReactNode {
  const shared = useShared();
  const { ruleset, state, rights } = useTable();
  if (!shared) return null;
  const { view, order } = shared;
  const players = view.people.filter(({ role }) => role === "player");
  const player = players.find((seat) => seat.id === playerOf(ruleset, state, id));
  if (!rights.isGm) {
    if (player) return <small>Played by {player.id === view.you.id ? "you" : nameAt(view, player.id)}</small>;
    return (
      rights.knows(id) &&
      view.you.role === "player" && (
        <Button
          label={`Play ${own(state.characters, id)?.name}`}
          onClick={() => order({ type: "play", character: id, seat: view.you.id })}
        />
      )
    );
  }
  return (
    <div className="sharing">
      <Select
        label="Played by"
        value={player?.id ?? ""}
        empty="The GM"
        options={players}
        onChange={(seat) => order({ type: "play", character: id, seat: seat || null })}
      />
      <CharacterShowing id={id} label="Players know" />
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
    <IconButton
      icon={isKnown ? Eye : EyeOff}
      look="quiet"
      label={isKnown ? `Hide ${effect.name} from the players` : `Reveal ${effect.name} to the players`}
      onClick={() => shared.order({ type: "show", part: "effects", which: id, shown: isKnown ? "hidden" : "open" })}
    />
  );
}
