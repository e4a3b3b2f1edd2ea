import { type ReactNode, useMemo } from "react";
import { effectReach, playersState, sceneNotes, summarize } from "../../api/table.js";
import { useTable } from "../table/context.js";
import { ListRow } from "../ui/heading.js";
import { useSeated } from "./context.js";
import { CharacterShowing, EffectShowing } from "./sharing.js";

/** For the GM: all that a newcomer would learn, with the switch for each thing. */
export function PlayersView(): ReactNode {
  const { ruleset, state, characters, effects } = useTable();
  const { view } = useSeated();
  const known = useMemo(() => playersState(ruleset, state), [ruleset, state]);
  const told = summarize(ruleset, known).effects;
  const scene = sceneNotes(ruleset, known, ruleset.campaign.secrets?.guesses.scene);
  const kept = effects.filter(({ id }) => state.effects[id]?.shown === "hidden");
  return (
    <>
      <p className="muted">
        {characters.length === 0 && view.people.length === 1
          ? "Whatever you add before the first person joins starts hidden."
          : "A character that you give to a player is shown in full. Players can also take up one that is set to Everything."}
      </p>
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
