import { Eye, EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { useMemo } from "react";
import { type Character, newId } from "../../api/engine.js";
import {
  effectReach,
  isOpen,
  knowsOfEffect,
  own,
  playerOf,
  playersState,
  sceneNotes,
  summarize,
  viewOf,
} from "../../api/table.js";
import { useTable } from "../table/context.js";
import { Button, IconButton } from "../ui/buttons.js";
import { ListRow } from "../ui/heading.js";
import { Select } from "../ui/inputs.js";
import { useConfirm } from "./confirm.js";
import { nameAt, useSeated, useShared } from "./context.js";

/** Whether players can pick a character, as long as nobody plays them. */
export function isOffered(character?: Character): boolean {
  return character?.shown === "open" && character.side === "party";
}

const showings = [
  { id: "hidden", name: "Nothing" },
  { id: "usual", name: "Name only" },
  { id: "open", name: "Everything" },
] as const;

/** The GM's choice of how much the players know of a character. A player's own is always open to them. */
function CharacterShowing({ id, label }: { id: string; label: string }): ReactNode {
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
    if (player && player.id !== view.you.id) return <small>Played by {nameAt(view, player.id)}</small>;
    if (player) {
      const giveBack = (): Promise<boolean> => order({ type: "play", character: id, seat: null });
      return (
        <div className="row spread">
          <small>Played by you</small>
          {!viewOf(ruleset, state).masterOf(state.characters[id] as Character) && (
            <Button look="quiet" label="Give back" onClick={giveBack} />
          )}
        </div>
      );
    }
    return (
      isOffered(own(state.characters, id)) &&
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

/** For the GM: all that a newcomer would learn, with the switch for each thing. */
export function PlayersView(): ReactNode {
  const { ruleset, state, characters, effects } = useTable();
  const { view, connection, attempt } = useSeated();
  const unoffered = characters.filter(
    ({ id }) => state.characters[id]?.side === "party" && !isOpen(ruleset, state, id),
  );
  async function offerParty(): Promise<void> {
    for (const { id } of unoffered)
      await connection.send({ type: "show", id: newId(), part: "characters", which: id, shown: "open" });
  }
  const known = useMemo(() => playersState(ruleset, state), [ruleset, state]);
  const told = summarize(ruleset, known).effects;
  const scene = sceneNotes(ruleset, known, ruleset.campaign.secrets?.guesses.scene);
  const kept = effects.filter(({ id }) => state.effects[id]?.shown === "hidden");
  return (
    <>
      <p className="muted">
        {characters.length === 0 && view.people.length === 1
          ? "Whatever you add before the first person joins starts hidden."
          : "A character that you give to a player is shown in full. Players can also pick one of the party that is set to Everything."}
      </p>
      {unoffered.length > 0 && <Button label="Let players pick from the party" onClick={() => attempt(offerParty)} />}
      {characters.length > 0 && (
        <div className="showings">
          {characters.map(({ id, name }) => (
            <CharacterShowing key={id} id={id} label={name} />
          ))}
        </div>
      )}
      {scene.length > 0 && <p>{scene.join(" · ")}</p>}
      {[
        { heading: "Effects that they can read", listed: told, table: known },
        { heading: "Hidden effects", listed: kept, table: state },
      ].map(
        ({ heading, listed, table }) =>
          listed.length > 0 && (
            <section key={heading} className="stack">
              <h3>{heading}</h3>
              <ul className="effects" aria-label={heading}>
                {listed.map((effect) => (
                  <ListRow key={effect.id} title={effect.name} aside={effectReach(table, effect)} note={effect.does}>
                    <EffectShowing id={effect.id} />
                  </ListRow>
                ))}
              </ul>
            </section>
          ),
      )}
    </>
  );
}
