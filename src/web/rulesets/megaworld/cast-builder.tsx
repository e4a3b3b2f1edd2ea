import type { ReactNode } from "react";
import { findCampaignAction } from "../../../api/table.js";
import {
  isHarmful,
  type MegaWorld,
  megaworld,
  nameUpkeep,
  needsTime,
  worksOnItem,
} from "../../../rulesets/megaworld/index.js";
import { Targets } from "../../play/pickers.js";
import { targetsOf } from "../../play/use-command.js";
import type { BuilderProps } from "../../screen.js";
import { useTable, useView } from "../../table/context.js";
import { Chip, Chips } from "../../ui/chips.js";
import { CastingTime } from "./casting-time.js";
import type { CastMove } from "./reading.js";
import { type CastProps, rowIn, spellIn, useVariations } from "./reading.js";
import { RitualCircle } from "./ritual-circle.js";
import { SpellSubject } from "./spell-subject.js";
import { SpellPicker } from "./spellbook.js";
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

/** Readying and keeping up, with the penalty that the caster would then be under. */
function Holding({ actor, command, spell, set }: CastProps): ReactNode {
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
