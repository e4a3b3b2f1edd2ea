import { type ReactNode, useState } from "react";
import { keyIn } from "../../api/engine.js";
import { type Command, favoriteOf, own, reusable } from "../../api/table.js";
import type { BuilderProps } from "../screen.js";
import { useCommands, useTable } from "../table/context.js";
import { Button } from "../ui/buttons.js";
import { Chip, Chips } from "../ui/chips.js";
import { EntryBox } from "../ui/inputs.js";
import { Problem } from "../ui/notice.js";
import { useWorkingAhead } from "./forecast.js";
import { favoritesFor, type PartProps, replaced } from "./use-command.js";

type FavoritesProps = Pick<PartProps, "offer" | "command" | "actor"> & { onPick(command: Command): void };

export function Favorites({ offer, command, actor, onPick }: FavoritesProps): ReactNode {
  const table = useTable();
  const favorites = favoritesFor(actor, String(command.action)).map(
    ([name, favorite]) => [name, reusable(table.ruleset, favorite)] as const,
  );
  const picking = (favorite: Command): Command =>
    replaced(table, offer, command, { ...favorite, action: command.action, as: command.as });
  useWorkingAhead(command, favorites, ([, favorite]) => picking(favorite));
  if (favorites.length === 0) return null;
  const inputOf = ({ action: _, as: __, at: ___, ...input }: Command): string =>
    JSON.stringify(
      Object.entries(input)
        .filter(([, value]) => value !== undefined)
        .sort(),
    );
  return (
    <Chips label="Favorites" className="shortcuts" scroll>
      {favorites.map(([name, favorite]) => (
        <Chip key={name} pressed={inputOf(favorite) === inputOf(command)} onPress={() => onPick(picking(favorite))}>
          {name}
        </Chip>
      ))}
    </Chips>
  );
}

export function SaveFavorite({ command }: Pick<BuilderProps, "command">): ReactNode {
  const { ruleset, state } = useTable();
  const { begin } = useCommands();
  const [name, setName] = useState("");
  const [isAsking, setAsking] = useState(false);
  const taken = keyIn(own(state.characters, String(command.as))?.favorites ?? {}, name.trim().normalize());
  const rename = (typed: string): void => {
    setName(typed);
    setAsking(false);
  };
  async function save(): Promise<void> {
    const favorite = favoriteOf(ruleset, JSON.parse(JSON.stringify(command)));
    if (await begin({ action: "edit-favorite", at: command.as, name, command: favorite })) rename("");
  }
  return (
    <>
      <EntryBox
        label="Save as a favorite"
        placeholder="Its name"
        value={name}
        onChange={rename}
        onEnter={() => (taken === undefined ? name.trim() !== "" && save() : setAsking(true))}
      />
      {isAsking && taken !== undefined && (
        <Problem>
          <span>There is a favorite called {taken} already. Replace it, or type another name.</span>
          <Button label="Replace it" onClick={save} />
        </Problem>
      )}
    </>
  );
}
