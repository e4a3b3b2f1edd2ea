import { type ReactNode, useRef, useState } from "react";
import { count } from "../../../engine/facts/working.js";
import { spheres } from "../../../rulesets/megaworld/content/spells.js";
import type { CastProps } from "./reading.js";
import { Spellbook } from "./spellbook.js";
import { SphereMark } from "./sphere-mark.js";

/** Repeats the settings that lie below the fold, so that none is cast by oversight. */
function mannerOf({ actions, reaction, ready, keepUp }: CastProps["command"]): string {
  const pace = reaction ? "reaction" : actions && count(Number(actions), "action");
  return [pace, ready && "held ready", keepUp && "kept up"].flatMap((words) => (words ? ` · ${words}` : [])).join("");
}

/** The chosen spell on one line, which opens to the whole book and closes on a pick. */
export function SpellPicker(props: CastProps): ReactNode {
  const { actor, command, spell, set } = props;
  const [open, setOpen] = useState(spell === undefined);
  const summary = useRef<HTMLElement>(null);
  const pick: CastProps["set"] = (patch) => {
    set(patch);
    setOpen(false);
    summary.current?.focus();
  };
  const sphere = spell?.sphere;
  return (
    <details className="megaworld-spell" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary ref={summary}>
        {sphere && <SphereMark sphere={sphere} />}
        <span>
          <b>{spell?.name ?? "Choose a spell"}</b>
          {sphere && (
            <small>{`${spheres[sphere].name} ${actor.sheet.spheres[sphere] ?? 0} · quotient ${spell.quotient}${mannerOf(command)}`}</small>
          )}
        </span>
        <small>{open ? "Close" : "Spells"}</small>
      </summary>
      {open && <Spellbook {...props} set={pick} />}
    </details>
  );
}
