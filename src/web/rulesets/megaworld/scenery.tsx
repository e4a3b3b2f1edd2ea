import type { ReactNode } from "react";
import { isHarmful } from "../../../rulesets/megaworld/content/spells.js";
import { targetsOf } from "../../play/use-command.js";
import { Chip, Chips } from "../../ui/chips.js";
import type { CastProps } from "./reading.js";

/** The other answer to whom a harmful spell is aimed at. */
export function Scenery({ command, spell, set }: CastProps): ReactNode {
  const waits = command.ready === true || command.item !== undefined;
  if (!isHarmful(spell?.yields) || waits || targetsOf(command).length > 0) return null;
  return (
    <Chips label="Or at">
      <Chip pressed={command.scenery === true} onPress={() => set({ scenery: command.scenery ? undefined : true })}>
        The scenery
      </Chip>
    </Chips>
  );
}
