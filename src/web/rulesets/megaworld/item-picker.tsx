import type { ReactNode } from "react";
import { lookUp } from "../../../engine/basics/names.js";
import { itemsOf } from "../../../rulesets/megaworld/campaign/items.js";
import { megaworld } from "../../../rulesets/megaworld/index.js";
import { targetsOf } from "../../play/use-command.js";
import { useTable, useView } from "../../table/context.js";
import { Chip, Chips } from "../../ui/chips.js";
import { TextInput } from "../../ui/inputs.js";
import { Charges } from "./charges.js";
import type { CastProps } from "./reading.js";

/** The three steps of enchanting: an item to prepare, one to cast into, or one to charge. */
export function ItemPicker({ actor, command, spell, set }: CastProps): ReactNode {
  const holder = useView(megaworld).character(targetsOf(command)[0]) ?? actor;
  const { knows } = useTable().rights;
  if (!knows(holder.id)) return null;
  const held = itemsOf(holder);
  const typed = command.item === undefined ? undefined : String(command.item);
  if (spell?.yields === "vessel") {
    return (
      <TextInput
        label="Item to prepare"
        help={`It goes on ${holder.name}'s sheet.`}
        value={typed ?? ""}
        suggestions={held.map(({ id }) => id)}
        onChange={(item) => set({ item: item || undefined })}
      />
    );
  }
  const charging = spell?.yields === "charges";
  const chosen = typed === undefined ? (charging && held.length === 1 ? held[0] : undefined) : lookUp(held, typed);
  const offered = held.filter((one) => charging || one.item.unfinished || one === chosen);
  if (offered.length === 0 && typed === undefined) {
    return charging && <p className="muted">{holder.name} has no item. Pick whoever holds one as the target.</p>;
  }
  const pick = (item?: string): void => set({ item, ready: undefined, keepUp: undefined });
  return (
    <Chips label={charging ? "Item to charge" : "Cast it into an item"}>
      {offered.map(({ id, item }) => (
        <Chip
          key={id}
          pressed={id === chosen?.id}
          detail={<Charges item={item} />}
          onPress={() => pick(id === chosen?.id ? undefined : id)}
        >
          {id}
        </Chip>
      ))}
      {typed !== undefined && !chosen && (
        <Chip pressed forbidden={`Not held by ${holder.name}`} onPress={() => pick()}>
          {typed}
        </Chip>
      )}
    </Chips>
  );
}
