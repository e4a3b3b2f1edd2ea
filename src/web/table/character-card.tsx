import type { ReactNode } from "react";
import { Link } from "wouter";
import { sides } from "../../api/engine.js";
import { type CharacterSummary, type EffectSummary, effectReach, isBinding, own, viewOf } from "../../api/table.js";
import { CharacterSharing, EffectShowing } from "../seat/sharing.js";
import { Button } from "../ui/buttons.js";
import { Chip, inWords } from "../ui/chips.js";
import { Gauges } from "../ui/gauges.js";
import { ListRow } from "../ui/heading.js";
import { useCommands, useTable } from "./context.js";
import { TrackButton } from "./track-button.js";

export function Effects({ effects }: { effects: readonly EffectSummary[] }): ReactNode {
  const { ruleset, state, rights } = useTable();
  const { begin } = useCommands();
  if (effects.length === 0) return null;
  return (
    <ul className="effects" aria-label="Effects">
      {effects.map((effect) => (
        <ListRow
          key={effect.id}
          title={effect.name}
          aside={effectReach(state, effect)}
          note={[effect.does, `Lasts ${effect.lasts}`].filter(Boolean).join(" · ")}
        >
          {rights.isGm && <EffectShowing id={effect.id} />}
          {(rights.isGm || (rights.plays(effect.owner) && !isBinding(ruleset, state, effect.id))) && (
            <Button
              look="quiet"
              label="Drop"
              aria-label={`Drop ${effect.name}`}
              onClick={() => begin({ action: "end-effect", effect: effect.id })}
            />
          )}
        </ListRow>
      ))}
    </ul>
  );
}

/** A character's tracks, and the effects that they are under or keep up. */
export function CharacterStatus({ id }: { id: string }): ReactNode {
  const { characters, effects, state, screen, rights } = useTable();
  const summary = characters.find((one) => one.id === id);
  const character = own(state.characters, id);
  if (!summary || !character) return null;
  const { condition, gauges, notes } = summary;
  return (
    <div className="status stack">
      {condition !== "active" && <p className="notice problem">{condition === "out" ? "Out of action" : "Dead"}</p>}
      {rights.knows(id) && (
        <>
          {screen.Tracks ? (
            <screen.Tracks character={character} gauges={gauges} />
          ) : (
            <Gauges gauges={gauges} control={(track) => <TrackButton of={id} track={track} />} />
          )}
          {notes.length > 0 && !screen.coversNotes?.(character) && <p className="muted">{notes.join(" · ")}</p>}
        </>
      )}
      <Effects effects={effects.filter(({ on, owner }) => on.includes(id) || owner === id)} />
    </div>
  );
}

/** A spirit has none, since it follows its master. */
function SidePicker({ id }: { id: string }): ReactNode {
  const { ruleset, state } = useTable();
  const { begin } = useCommands();
  const character = own(state.characters, id);
  if (!character || viewOf(ruleset, state).masterOf(character)) return null;
  return (
    <fieldset className="chips" aria-label={`The side of ${character.name}`}>
      {sides.map((side) => (
        <Chip
          key={side}
          pressed={side === character.side}
          onPress={() => side === character.side || begin({ action: "edit-character", at: id, side })}
        >
          {inWords(side)}
        </Chip>
      ))}
    </fieldset>
  );
}

/** Alone, a hidden character stays out of fights and of the players' recap until this is tapped. */
function Reveal({ id }: { id: string }): ReactNode {
  const { state } = useTable();
  const { connection, order } = useCommands();
  if (connection.isShared || own(state.characters, id)?.shown !== "hidden") return null;
  return (
    <Button label="Reveal" onClick={() => order({ type: "show", part: "characters", which: id, shown: "usual" })} />
  );
}

export function CharacterCard({ character: { id, name, kind } }: { character: CharacterSummary }): ReactNode {
  const { state, rights } = useTable();
  const { turn } = state.clock;
  const tag = <span className="tag">{turn === id ? "their turn" : rights.knows(id) ? inWords(kind) : "the GM's"}</span>;
  return (
    <li className={turn === id ? "card stack current" : "card stack"}>
      {rights.knows(id) ? (
        <h3>
          <Link className="row spread" href={`/sheet/${id}`}>
            {name} {tag}
          </Link>
        </h3>
      ) : (
        <h3 className="row spread">
          {name} {tag}
        </h3>
      )}
      <CharacterStatus id={id} />
      {rights.isGm && <SidePicker id={id} />}
      <CharacterSharing id={id} />
      <Reveal id={id} />
    </li>
  );
}
