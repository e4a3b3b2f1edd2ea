import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { own } from "../../api/table.js";
import { useActor } from "../play/use-command.js";
import { writeDraft } from "../storage.js";
import { useTable } from "../table/context.js";
import { actionKey } from "../table/flow.js";
import { Button } from "../ui/buttons.js";

/** For each ward here, the ways to the game's own rolls against it, set up for whoever this device plays. */
export function WardButtons(): ReactNode {
  const { name: campaign, ruleset, state, effects } = useTable();
  const [actor] = useActor();
  const [, navigate] = useLocation();
  const { wards } = ruleset.campaign;
  const here = effects.filter(({ id }) => own(state.effects, id)?.ward);
  if (!wards || !actor || here.length === 0) return null;
  function open(way: "assense" | "dispel", ward: string): void {
    const command = { ...wards?.[way], as: actor?.id, ward };
    writeDraft(actionKey(campaign, "draft", command), command);
    navigate(`/do/${command.action}`);
  }
  return (
    <div className="chips">
      {here.flatMap(({ id, name }) => {
        // A name is shown in the form, where an id would not do, unless two wards share it.
        const ward = here.filter((other) => other.name === name).length > 1 ? id : name;
        return [
          <Button key={`assense ${id}`} label={`Assense ${name}`} onClick={() => open("assense", ward)} />,
          <Button key={`dispel ${id}`} label={`Dispel ${name}`} onClick={() => open("dispel", ward)} />,
        ];
      })}
    </div>
  );
}
