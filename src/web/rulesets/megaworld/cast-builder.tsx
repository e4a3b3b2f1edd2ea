import type { ReactNode } from "react";
import { findCampaignAction } from "../../../campaign/moves/index.js";
import type { MegaCharacter } from "../../../rulesets/megaworld/campaign/shapes.js";
import { Targets } from "../../play/pickers.js";
import type { BuilderProps } from "../../screen.js";
import { useTable } from "../../table/context.js";
import { CastingTime } from "./casting-time.js";
import { Holding } from "./holding.js";
import { type CastProps, spellIn, useView } from "./reading.js";
import { RitualCircle } from "./ritual-circle.js";
import { Scenery } from "./scenery.js";
import { SpellPicker } from "./spell-picker.js";
import { SpellSubject } from "./spell-subject.js";
import { TaskNumber } from "./task-number.js";

/** A spell and a ritual are declared alike, but one has a speed and the other a circle. */
export function CastBuilder(props: BuilderProps): ReactNode {
  const { ruleset } = useTable();
  const view = useView();
  const { command, set } = props;
  if (!props.actor) return null;
  const actor = props.actor as MegaCharacter;
  const cast: CastProps = { ...props, actor, spell: spellIn(view, command, actor) };
  const isRitual = command.action === "ritual";
  return (
    <>
      <SpellPicker {...cast} />
      <SpellSubject {...cast} />
      {isRitual && cast.spell?.sphere && <RitualCircle {...cast} sphere={cast.spell.sphere} />}
      <Targets offer={findCampaignAction(ruleset, command.action)} command={command} set={set} />
      <Scenery {...cast} />
      <TaskNumber {...cast} />
      {!isRitual && <CastingTime {...cast} />}
      <Holding {...cast} />
    </>
  );
}
