import type { ReactNode } from "react";
import { describeRolled, type MegaWorld, megaworld, readiedBy } from "../../../rulesets/megaworld/index.js";
import type { BuilderProps } from "../../screen.js";
import { useView } from "../../table/context.js";
import { Chip } from "../../ui/chips.js";

export function ReleaseBuilder({ actor, command, set }: BuilderProps<MegaWorld, "release">): ReactNode {
  const view = useView(megaworld);
  const held = actor ? readiedBy(view, actor) : [];
  if (held.length === 0) return <p className="muted">Cast a spell with “Hold it ready”, and it waits here.</p>;
  return (
    <fieldset className="group megaworld-held">
      <legend>Held ready</legend>
      {held.map(({ id, name, work }) => (
        <Chip
          key={id}
          pressed={command.spell === undefined ? held.length === 1 : command.spell === id}
          detail={describeRolled(work.rolled)}
          // The only one is left unnamed, so that the form still fits whatever is readied next.
          onPress={() => set({ spell: held.length > 1 ? id : undefined })}
        >
          {name}
        </Chip>
      ))}
    </fieldset>
  );
}
