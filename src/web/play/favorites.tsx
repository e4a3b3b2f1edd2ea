import type { ReactNode } from "react";
import type { Command } from "../../campaign/request.js";
import type { BuilderProps } from "../screen.js";
import { useCommands, useTable } from "../table/context.js";
import { Chip, Chips } from "../ui/chips.js";
import { Adder } from "../ui/inputs.js";
import { aimed, favoritesFor, targetsOf } from "./use-command.js";

export function Favorites({
  command,
  actor,
  onPick,
}: Pick<BuilderProps, "command" | "actor"> & { onPick(command: Command): void }): ReactNode {
  const table = useTable();
  const favorites = favoritesFor(actor, String(command.action));
  if (favorites.length === 0) return null;
  const inputOf = ({ action: _, as: __, at: ___, ...input }: Command): string =>
    JSON.stringify(
      Object.entries(input)
        .filter(([, value]) => value !== undefined)
        .sort(),
    );
  return (
    <Chips label="Favorites" scroll>
      {favorites.map(([name, favorite]) => (
        <Chip
          key={name}
          pressed={inputOf(favorite) === inputOf(command)}
          onPress={() =>
            onPick(aimed(table, { ...favorite, action: command.action, as: command.as }, targetsOf(command)))
          }
        >
          {name}
        </Chip>
      ))}
    </Chips>
  );
}

export function SaveFavorite({ command }: Pick<BuilderProps, "command">): ReactNode {
  const { begin } = useCommands();
  const save = (name: string): Promise<boolean> =>
    begin({ action: "edit-favorite", at: command.as, name, command: JSON.parse(JSON.stringify(command)) });
  return <Adder label="Save as a favorite" placeholder="Its name" onAdd={save} />;
}
