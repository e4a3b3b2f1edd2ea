import type { ReactNode } from "react";
import { lookUp } from "../../../engine/basics/names.js";
import { itemsOf, storedIn } from "../../../rulesets/megaworld/campaign/items.js";
import { describeRolled } from "../../../rulesets/megaworld/campaign/taking-hold.js";
import type { MegaWorld } from "../../../rulesets/megaworld/index.js";
import { megaworld } from "../../../rulesets/megaworld/index.js";
import type { BuilderProps } from "../../screen.js";
import { useView } from "../../table/context.js";
import { Chip } from "../../ui/chips.js";
import { Charges } from "./charges.js";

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
