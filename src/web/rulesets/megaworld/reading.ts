import { lookUp, numeral, roughly } from "../../../api/engine.js";
import type { PartialCommandOf } from "../../../api/table.js";
import {
  castingFields,
  type Dimension,
  type MegaCharacter,
  type MegaView,
  type MegaWorld,
  type Row,
  type Spell,
  scales,
  spellbookOf,
  unlistedSpell,
} from "../../../rulesets/megaworld/index.js";
import { useForecasts, useWorkingAhead } from "../../play/forecast.js";
import { targetsOf } from "../../play/use-command.js";
import type { BuilderProps, Forecast } from "../../screen.js";

export type CastMove = "spell" | "ritual";

/** A spell has a speed and a ritual has helpers, and the controls for both share one command. */
export type CastCommand = Omit<PartialCommandOf<MegaWorld, "spell">, "action"> &
  Pick<PartialCommandOf<MegaWorld, "ritual">, "helpers"> & { readonly action?: CastMove };

type CastForecast = Forecast<MegaWorld, CastMove>;

export interface CastProps extends BuilderProps<MegaWorld, CastMove> {
  readonly command: CastCommand;
  readonly actor: MegaCharacter;
  readonly spell?: Spell;
}

/** The forecasts of some changes to a command. A harmful spell has its odds before anyone is picked to aim it at. */
export function useVariations(
  command: CastCommand,
  changes: readonly (readonly [key: string | number, change: CastCommand])[],
): Readonly<Record<string, CastForecast | undefined>> {
  const changed = changes.map(([key, change]) => [key, { ...command, ...change }] as const);
  useWorkingAhead(command, changed, ([, one]) => one);
  const commands = changed.map(([key, one]) => [key, targetsOf(one).length > 0 ? one : { ...one, scenery: true }]);
  return useForecasts<MegaWorld, CastMove>(Object.fromEntries(commands));
}

/** The spell that a command names or makes up. */
export function spellIn(view: MegaView, command: CastCommand, caster: MegaCharacter): Spell | undefined {
  if (command.spell !== undefined) return lookUp(spellbookOf(view, caster), String(command.spell))?.known;
  const quotient = castingFields.quotient.schema.safeParse(command.quotient).data;
  const sphere = castingFields.sphere.schema.safeParse(command.sphere).data;
  const name = String(command.name ?? "Improvised spell");
  return quotient ? unlistedSpell({ quotient, sphere, name, damaging: command.damaging === true }) : undefined;
}

export function rowIn(command: CastCommand, dimension: Dimension): Row {
  const typed = command[dimension];
  const extent = typed === undefined ? undefined : castingFields[dimension].schema.safeParse(typed).data;
  return extent?.row ?? (scales[dimension][0] as Row);
}

export function chanceOf(forecast: CastForecast | undefined): string | undefined {
  return forecast?.odds && roughly(forecast.odds.success);
}

export function taskNumberOf(forecast: CastForecast | undefined): string {
  return forecast?.setup ? numeral(forecast.setup.taskNumber) : "–";
}
