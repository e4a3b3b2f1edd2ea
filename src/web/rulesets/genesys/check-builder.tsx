import type { ReactNode } from "react";
import { findCampaignAction } from "../../../campaign/moves/index.js";
import { Targets } from "../../play/pickers.js";
import { targetsOf } from "../../play/use-command.js";
import type { Builder, BuilderProps } from "../../screen.js";
import { useTable } from "../../table/context.js";
import { Inputs } from "./inputs.js";
import { keyWhile } from "./key-while.js";
import { Pool } from "./pool.js";
import { Situation, situationKeys } from "./situation.js";

/** The usual inputs of each check that is not a spell, by action. */
const usualKeys: Readonly<Record<string, readonly string[]>> = {
  check: ["skill", "difficulty", "against"],
  attack: ["weapon", "range"],
  "shake-off": ["effect", "softGround"],
  "see-through": ["effect", "suspicious"],
  recover: ["skill"],
  assense: ["aura"],
  "sense-body": ["distance"],
};

const circumstances = ["water", "allyEngaged"];

function CheckBuilder(props: BuilderProps): ReactNode {
  const { ruleset, state } = useTable();
  const offer = findCampaignAction(ruleset, props.command.action);
  const keys = [
    ...(usualKeys[offer.id] ?? []),
    ...keyWhile(state, props.actor?.id, "may-break-free", "againstNature"),
    ...keyWhile(state, targetsOf(props.command)[0], "holy", "antithesis"),
  ];
  // An aura is either a character's or a trace's, so picking one lets go of the other.
  const set: BuilderProps["set"] = (patch) =>
    props.set({
      ...(patch.at !== undefined && { aura: undefined }),
      ...(patch.aura !== undefined && { at: [] }),
      ...patch,
    });
  return (
    <>
      <div className="genesys-tray">
        <Pool {...props} />
      </div>
      {offer.move.at && <Targets offer={offer} command={props.command} set={set} />}
      <Inputs {...props} keys={keys} set={set} />
      <Situation {...props} also={circumstances.filter((key) => key in offer.fields)} />
    </>
  );
}

export const checkBuilders: Readonly<Record<string, Builder>> = Object.fromEntries(
  Object.entries(usualKeys).map(([action, keys]) => [
    action,
    { keys: ["at", ...keys, "againstNature", "antithesis", ...circumstances, ...situationKeys], View: CheckBuilder },
  ]),
);
