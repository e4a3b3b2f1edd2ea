import type { ReactNode } from "react";
import { findCampaignAction } from "../../../api/table.js";
import { type Genesys, genesys } from "../../../rulesets/genesys/index.js";
import { Targets } from "../../play/pickers.js";
import type { Builder, BuilderProps } from "../../screen.js";
import { useView } from "../../table/context.js";
import { aimingAtOne, type InputProps, Inputs, keyWhile, Situation, situationKeys } from "./inputs.js";
import { type CheckId, Pool } from "./pool.js";
import { SkillPicker } from "./skill-picker.js";

type PlainId = Exclude<CheckId, "spell" | "attack">;

/** The usual inputs of each check that is no spell or attack, by action. */
const usualKeys: Readonly<Record<string, readonly string[]>> = {
  check: ["skill", "difficulty", "against"],
  "shake-off": ["effect", "softGround"],
  "see-through": ["effect", "suspicious"],
  recover: ["skill"],
  "treat-injury": ["injury", "noEquipment"],
  medicine: ["noEquipment"],
  assense: ["aura", "ward"],
  "sense-body": ["distance"],
};

const circumstances = ["water"];

function CheckBuilder(props: BuilderProps<Genesys, PlainId>): ReactNode {
  const view = useView(genesys);
  const inputs: InputProps = props;
  const offer = findCampaignAction(genesys, props.command.action);
  const keys = [...(usualKeys[offer.id] ?? []), ...keyWhile(view, props.actor?.id, "may-break-free", "againstNature")];
  const roller = offer.id === "check" ? props.actor : undefined;
  const set = offer.id === "assense" ? aimingAtOne(inputs.set, ["aura", "ward"]) : inputs.set;
  return (
    <>
      <div className="genesys-tray">
        <Pool {...props} />
      </div>
      {roller && <SkillPicker {...props} roller={roller} />}
      {offer.move.at && <Targets offer={offer} command={props.command} set={set} />}
      <Inputs {...props} keys={roller ? ["against"] : keys} set={set} />
      <Situation {...props} also={circumstances.filter((key) => key in offer.fields)} />
    </>
  );
}

export const exposeBuilder: Builder<Genesys, "expose"> = {
  keys: ["effect", "leave"],
  View: (props) => <Inputs {...props} keys={exposeBuilder.keys} />,
};

export const checkBuilders: Readonly<Record<string, Builder<Genesys, PlainId>>> = Object.fromEntries(
  Object.entries(usualKeys).map(([action, keys]) => [
    action,
    { keys: ["at", ...keys, "againstNature", ...circumstances, ...situationKeys], View: CheckBuilder },
  ]),
);
