import type { ReactNode } from "react";
import { AddCharacter } from "../sheet/add-character.js";
import { useTable } from "../table/context.js";
import { Button } from "../ui/buttons.js";
import { Page } from "../ui/heading.js";
import { useSeated } from "./context.js";

/** What a player sees until they have a character. */
export function PickCharacter(): ReactNode {
  const { state } = useTable();
  const { view, order } = useSeated();
  const isPlayed = (player?: string): boolean => view.people.some(({ id, role }) => id === player && role === "player");
  const free = Object.values(state.characters).filter(({ shown, player }) => shown === "open" && !isPlayed(player));
  return (
    <Page title={`Welcome, ${view.you.name}`}>
      <p>
        {free.length > 0
          ? "Pick your character."
          : "You are in. The GM can give you a character, or you can add your own."}
      </p>
      {free.map(({ id, name }) => (
        <Button
          key={id}
          look="primary"
          label={`Play ${name}`}
          onClick={() => order({ type: "play", character: id, seat: view.you.id })}
        />
      ))}
      <AddCharacter />
    </Page>
  );
}
