import type { Command } from "../../../campaign/commands.js";
import { viewOf } from "../../../campaign/view.js";
import { roughly } from "../../../engine/actions/charts.js";
import { lookUp } from "../../../engine/basics/names.js";
import { numeral } from "../../../engine/facts/working.js";
import type { MegaCharacter, MegaView } from "../../../rulesets/megaworld/campaign/shapes.js";
import { spellbookOf } from "../../../rulesets/megaworld/campaign/spellbook.js";
import { type Dimension, type Row, scales } from "../../../rulesets/megaworld/content/scales.js";
import { type Spell, unlistedSpell } from "../../../rulesets/megaworld/content/spells.js";
import { aimIn } from "../../../rulesets/megaworld/dice/successes.js";
import { castingFields } from "../../../rulesets/megaworld/mechanics/fields.js";
import type { Forecast } from "../../play/forecast.js";
import type { BuilderProps } from "../../screen.js";
import { useTable } from "../../table/context.js";

export interface CastProps extends BuilderProps {
  readonly actor: MegaCharacter;
  readonly spell?: Spell;
}

export function useView(): MegaView {
  return viewOf(useTable().ruleset, useTable().state) as MegaView;
}

/** The spell that a command names or makes up. */
export function spellIn(view: MegaView, command: Command, caster: MegaCharacter): Spell | undefined {
  if (command.spell !== undefined) return lookUp(spellbookOf(view, caster), String(command.spell))?.known;
  const quotient = castingFields.quotient.schema.safeParse(command.quotient).data;
  const sphere = castingFields.sphere.schema.safeParse(command.sphere).data;
  const name = String(command.name ?? "Improvised spell");
  return quotient ? unlistedSpell({ quotient, sphere, name, damaging: command.damaging === true }) : undefined;
}

export function rowIn(command: Command, dimension: Dimension): Row {
  const typed = command[dimension];
  const extent = typed === undefined ? undefined : castingFields[dimension].schema.safeParse(typed).data;
  return extent?.row ?? (scales[dimension][0] as Row);
}

export function chanceOf(forecast: Forecast | undefined): string | undefined {
  const chance = forecast?.odds?.success;
  return typeof chance === "number" ? roughly(chance) : undefined;
}

export function taskNumberOf(forecast: Forecast | undefined): string {
  const aim = forecast && aimIn(forecast.working);
  return aim ? numeral(aim.taskNumber) : "–";
}
