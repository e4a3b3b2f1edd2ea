import type { ReactNode } from "react";
import { Link } from "wouter";
import { clockText, sceneNotes } from "../../api/table.js";
import { useShared } from "../seat/context.js";
import { AddCharacter } from "../sheet/add-character.js";
import { CharacterCard, Effects } from "../table/character-card.js";
import { useCommands, useTable } from "../table/context.js";
import { TurnStrip } from "../table/turn-strip.js";
import { PageHeading } from "../ui/heading.js";

/** The clock, and everyone at once. */
export function OverviewPage(): ReactNode {
  const { ruleset, state, characters, effects, rights } = useTable();
  const view = useShared()?.view;
  const { begin } = useCommands();
  const onThePlace = effects.filter(({ on }) => on.length === 0);
  const nearness = (id: string): number => Number(rights.plays(id)) + Number(rights.knows(id));
  const link = (href: string, words: string): ReactNode => (
    <Link key={href} className="button" href={href}>
      {words}
    </Link>
  );
  return (
    <main className="page wide">
      <PageHeading title="The table" />
      <section className="card stack" aria-labelledby="clock">
        <h2 id="clock">{clockText(state)}</h2>
        <p className="muted">
          {sceneNotes(ruleset, state, rights.isGm ? [] : ruleset.campaign.secrets?.guesses.scene).join(" · ")}
        </p>
        <TurnStrip />
        {rights.isGm && (
          <div className="chips">
            {link("/do/pass-time", "Pass time")}
            <button type="button" onClick={() => begin({ action: "next-scene" })}>
              End scene
            </button>
            {link("/do/next-session", "End session")}
            {link("/do/turn-order", "Turn order")}
            {link("/do/add-effect", "Add effect")}
          </div>
        )}
        <Effects effects={onThePlace} />
      </section>
      <h2>Characters</h2>
      <ul className="cards">
        {characters
          .toSorted((a, b) => nearness(b.id) - nearness(a.id))
          .map((character) => (
            <CharacterCard key={character.id} character={character} />
          ))}
      </ul>
      {view?.you.role !== "spectator" && <AddCharacter />}
    </main>
  );
}
