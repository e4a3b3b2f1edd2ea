import { Fragment, type ReactNode } from "react";
import { keyIn } from "../../api/engine.js";
import { clockText, sceneNotes, tracksOf, viewOf } from "../../api/table.js";
import { RunningNotes } from "../scenes/running-notes.js";
import { WardButtons } from "../scenes/ward-buttons.js";
import { useShared } from "../seat/context.js";
import { AddCharacter } from "../sheet/add-character.js";
import { CharacterCard, Effects } from "../table/character-card.js";
import { useCommands, useTable } from "../table/context.js";
import { bySide } from "../table/roster.js";
import { Pools } from "../table/track-button.js";
import { FightButtons, TurnStrip } from "../table/turn-strip.js";
import { Button, LinkButton } from "../ui/buttons.js";
import { Page } from "../ui/heading.js";

/** The clock, and everyone at once. */
export function OverviewPage(): ReactNode {
  const table = useTable();
  const { ruleset, state, effects, rights } = table;
  const view = useShared()?.view;
  const { begin } = useCommands();
  const pools = tracksOf(ruleset, viewOf(ruleset, state)).flatMap(({ id }) => keyIn(state.scene, id) ?? []);
  const guessed = rights.isGm ? [] : (ruleset.campaign.secrets?.guesses.scene ?? []);
  const onThePlace = effects.filter(({ on }) => on.length === 0);

  return (
    <Page title="The table" layout="wide">
      <section className="card stack" aria-labelledby="clock">
        <h2 id="clock">{clockText(state)}</h2>
        <p className="muted">{sceneNotes(ruleset, state, [...pools, ...guessed]).join(" · ")}</p>
        <Pools />
        <TurnStrip />
        {rights.isGm && (
          <div className="chips">
            <FightButtons />
            <LinkButton label="Weigh" href="/weigh" />
            <LinkButton label="Pass time" href="/do/pass-time" />
            <Button label="End scene" onClick={() => begin({ action: "next-scene" })} />
            <LinkButton label="End session" href="/end-session" />
            <LinkButton label="Turn order" href="/do/turn-order" />
            <LinkButton label="Add effect" href="/do/add-effect" />
          </div>
        )}
        <Effects effects={onThePlace} />
        <WardButtons />
        <RunningNotes />
      </section>
      {bySide(table).map(([side, members]) => (
        <Fragment key={side}>
          <h2>{side}</h2>
          <ul className="cards">
            {members.map((character) => (
              <CharacterCard key={character.id} character={character} />
            ))}
          </ul>
        </Fragment>
      ))}
      {view?.you.role !== "spectator" && <AddCharacter />}
    </Page>
  );
}
