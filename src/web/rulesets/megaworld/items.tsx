import type { ReactNode } from "react";
import { count, lookUp } from "../../../api/engine.js";
import type { Item, MegaWorld } from "../../../rulesets/megaworld/index.js";
import { describeRolled, itemsOf, megaworld, readiedBy, storedIn } from "../../../rulesets/megaworld/index.js";
import { targetsOf } from "../../play/use-command.js";
import type { BuilderProps } from "../../screen.js";
import { useTable, useView } from "../../table/context.js";
import { Chip, Chips } from "../../ui/chips.js";
import { Pips } from "../../ui/gauges.js";
import { TextInput } from "../../ui/inputs.js";
import type { CastProps } from "./reading.js";

export function ReleaseBuilder({ actor, command, set }: BuilderProps<MegaWorld, "release">): ReactNode {
  const view = useView(megaworld);
  const held = actor ? readiedBy(view, actor) : [];
  if (held.length === 0) return <p className="muted">Cast a spell with “Hold it ready”, and it waits here.</p>;
  return (
    <fieldset className="group megaworld-held">
      <legend>Held ready</legend>
      {held.map(({ id, work }) => (
        <Chip
          key={id}
          pressed={command.spell === undefined ? held.length === 1 : command.spell === id}
          detail={describeRolled(work.rolled)}
          // The only one is left unnamed, so that the form still fits whatever is readied next.
          onPress={() => set({ spell: held.length > 1 ? id : undefined })}
        >
          {work.name}
        </Chip>
      ))}
    </fieldset>
  );
}

/** Each item with its charges, and what each of its spells will do. */
export function ItemBuilder({ actor, command, set }: BuilderProps<MegaWorld, "use-item">): ReactNode {
  const view = useView(megaworld);
  const items = actor ? itemsOf(actor) : [];
  const picked = <T extends { id: string }>(all: readonly T[], typed: unknown): T | undefined =>
    typed === undefined && all.length === 1 ? all[0] : lookUp(all, String(typed));
  const inHand = picked(items, command.item);
  return items.map(({ id, item }) => {
    const stored = storedIn(view, item);
    return (
      <fieldset key={id} className="group megaworld-held">
        <legend>{id}</legend>
        <p>
          <Charges item={item} />
        </p>
        {stored.map((spell) => (
          <Chip
            key={spell.id}
            pressed={id === inHand?.id && spell === picked(stored, command.spell)}
            detail={describeRolled(spell.rolled)}
            onPress={() => set({ item: id, spell: spell.id })}
          >
            {spell.name}
          </Chip>
        ))}
        {stored.length === 0 && <small>No spell has been cast into it yet.</small>}
      </fieldset>
    );
  });
}

const mostPips = 6;

export function Charges({ item: { charges, source, unfinished } }: { item: Item }): ReactNode {
  if (unfinished) return "unfinished";
  if (source !== "charges") return `runs on ${source === "mana" ? "mana" : "a spirit"}`;
  return (
    <>
      {charges <= mostPips && (
        <span aria-hidden="true">
          <Pips label="Charges" value={charges} max={Math.max(1, charges)} />{" "}
        </span>
      )}
      {count(charges, "charge")}
    </>
  );
}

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
