import type { ReactNode } from "react";
import { assetCatalog, slotCatalog } from "../../../rulesets/cortex/content/catalogs.js";
import type { BuilderProps } from "../../screen.js";
import { Chip, Chips, toggled } from "../../ui/chips.js";
import { useCortex } from "./table.js";

export function PackAssets({ command, set }: BuilderProps): ReactNode {
  const assets = assetCatalog.under(useCortex().packs);
  const named = [command.packAssets ?? []].flat().map(String);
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

export function ExtraSlots({ command, set }: BuilderProps): ReactNode {
  const slots = slotCatalog.under(useCortex().packs);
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
