import type { ReactNode } from "react";
import { findCampaignAction } from "../../../campaign/moves/index.js";
import { isHarmful } from "../../../rulesets/megaworld/content/spells.js";
import type { MegaWorld } from "../../../rulesets/megaworld/index.js";
import { megaworld } from "../../../rulesets/megaworld/index.js";
import { Targets } from "../../play/pickers.js";
import { targetsOf } from "../../play/use-command.js";
import type { BuilderProps } from "../../screen.js";
import { useTable, useView } from "../../table/context.js";
import { Chip, Chips } from "../../ui/chips.js";
import { CastingTime } from "./casting-time.js";
import { Holding } from "./holding.js";
import type { CastMove, CastProps } from "./reading.js";
import { spellIn, useVariations } from "./reading.js";
import { RitualCircle } from "./ritual-circle.js";
import { SpellPicker } from "./spell-picker.js";
import { SpellSubject } from "./spell-subject.js";
import { TaskNumber } from "./task-number.js";

/** A spell and a ritual are declared alike, but one has a speed and the other a circle. */
export function CastBuilder(props: BuilderProps<MegaWorld, CastMove>): ReactNode {
  const { ruleset } = useTable();
  const view = useView(megaworld);
  const { actor, command, forecast, set } = props;
  const lacksTarget = forecast.refusal?.code === "missing-value" && forecast.refusal.field === "at";
  const { unaimed = forecast } = useVariations(command, lacksTarget ? [["unaimed", {}]] : []);
  if (!actor) return null;
  const spell = spellIn(view, command, actor);
  const cast: CastProps = { ...props, actor, spell, forecast: lacksTarget ? unaimed : forecast };
  const isRitual = command.action === "ritual";
  return (
    <>
      <SpellPicker {...cast} />
      <SpellSubject {...cast} />
      {isRitual && spell?.sphere && <RitualCircle {...cast} sphere={spell.sphere} />}
      <Targets offer={findCampaignAction(ruleset, command.action)} command={command} set={set} />
      <Scenery {...cast} />
      <TaskNumber {...cast} />
      {!isRitual && <CastingTime {...cast} />}
      <Holding {...cast} />
    </>
  );
}

/** The other answer to whom a harmful spell is aimed at. */
function Scenery({ command, spell, set }: CastProps): ReactNode {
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
