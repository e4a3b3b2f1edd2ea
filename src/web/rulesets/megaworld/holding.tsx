import type { ReactNode } from "react";
import { nameUpkeep } from "../../../rulesets/megaworld/campaign/upkeep.js";
import { worksOnItem } from "../../../rulesets/megaworld/content/spells.js";
import { megaworld } from "../../../rulesets/megaworld/index.js";
import { needsTime } from "../../../rulesets/megaworld/mechanics/effects.js";
import { useView } from "../../table/context.js";
import { Chip, Chips } from "../../ui/chips.js";
import { type CastProps, rowIn } from "./reading.js";

/** Readying and keeping up, with the penalty that the caster would then be under. */
export function Holding({ actor, command, spell, set }: CastProps): ReactNode {
  const view = useView(megaworld);
  if (worksOnItem(spell?.yields) || command.item !== undefined) return null;
  const { name, step } = rowIn(command, "duration");
  const chip = (key: "ready" | "keepUp", label: string, when: string): ReactNode => (
    <Chip pressed={command[key] === true} detail={when} onPress={() => set({ [key]: command[key] ? undefined : true })}>
      {label}
    </Chip>
  );
  return (
    <>
      <Chips label="Once it is cast">
        {chip("ready", "Hold it ready", "until released")}
        {chip("keepUp", "Keep it up", step === 0 ? "until dropped" : `beyond ${name}`)}
      </Chips>
      {Boolean(command.ready || command.keepUp) && (
        <small>
          While it is held, {actor.name} is at {nameUpkeep(view, actor, 1)}.
        </small>
      )}
      {needsTime(spell?.yields) && step === 0 && !command.keepUp && (
        <small className="megaworld-warning">Give it a duration or keep it up, or it is over at once.</small>
      )}
    </>
  );
}
