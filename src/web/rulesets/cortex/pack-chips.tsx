import type { ReactNode } from "react";
import { assetCatalog, type Cortex, cortex, slotCatalog } from "../../../rulesets/cortex/index.js";
import type { BuilderProps } from "../../screen.js";
import { useView } from "../../table/context.js";
import { Chip, Chips, toggled } from "../../ui/chips.js";
import type { RollProps } from "./pool-tray.js";

export function PackAssets({ command, set }: RollProps): ReactNode {
  const assets = assetCatalog.under(useView(cortex).packs);
  const named = [("packAssets" in command && command.packAssets) || []].flat().map(String);
  if (assets.length === 0) return null;
  return (
    <Chips label="Assets from packs" scroll>
      {assets.map(({ id, name, die }) => (
        <Chip
          key={id}
          pressed={named.includes(id)}
          detail={die}
          onPress={() => set({ packAssets: toggled(named, id) })}
        >
          {name}
        </Chip>
      ))}
    </Chips>
  );
}

export function ExtraSlots({ command, set }: BuilderProps<Cortex, "spell">): ReactNode {
  const slots = slotCatalog.under(useView(cortex).packs);
  if (slots.length === 0) return null;
  return (
    <Chips label="Extra slot" scroll>
      {slots.map(({ id, name }) => (
        <Chip
          key={id}
          pressed={command.slot === id}
          onPress={() => set({ slot: command.slot === id ? undefined : id })}
        >
          {name}
        </Chip>
      ))}
    </Chips>
  );
}
