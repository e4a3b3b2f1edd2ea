import type { Named } from "../../../engine/basics/index.js";
import { count, type Line, reminder } from "../../../engine/facts/index.js";
import { spiritRules } from "../reference/rules.js";
import type { Domain } from "./totems.js";

export type SpiritTypeId = "elemental" | "nature" | "watcher" | "ally" | "insect" | "other";

export interface SpiritType extends Named<SpiritTypeId> {
  readonly name: string;
  /** What ends its stay, other than running out of services. */
  readonly leaves?: "dawn-or-dusk" | "after-hours";
  /** It is called by a ritual, with these costs for each point of Force. */
  readonly ritual?: Ritual;
}

export interface Ritual {
  readonly hours: number;
  readonly nuyen: number;
}

export interface Spirit {
  readonly type: SpiritTypeId;
  readonly force: number;
  readonly services: number;
  readonly domain?: Domain;
  readonly leaves?: SpiritType["leaves"];
  readonly hours?: number;
  /** False when the drain knocks the conjurer out. */
  readonly controlled: boolean;
}

/** A spirit's traits are this plus its Force. */
export const spiritBase = 10;

export const spiritTypes: readonly SpiritType[] = [
  { id: "elemental", name: "elemental", ritual: { hours: 1, nuyen: 1000 } },
  { id: "nature", name: "nature spirit", leaves: "dawn-or-dusk" },
  { id: "watcher", name: "watcher", leaves: "after-hours" },
  { id: "ally", name: "ally spirit" },
  { id: "insect", name: "insect spirit" },
  { id: "other", name: "spirit" },
];

export function ritualFor({ ritual }: SpiritType, force: number): Ritual | undefined {
  return ritual && { hours: ritual.hours * force, nuyen: ritual.nuyen * force };
}

export function spiritReminders(type: SpiritType, force: number): Line[] {
  const ritual = ritualFor(type, force);
  const limit = (text: string): Line[] => [reminder(spiritRules.spiritLimits, text)];
  if (ritual) return limit(`The ritual takes ${count(ritual.hours, "hour")} and ${ritual.nuyen} nuyen.`);
  return type.id === "nature" ? limit("A shaman holds one nature spirit at a time, and only within its domain.") : [];
}

export function describeStay(hours?: number): string {
  return hours === undefined ? "It leaves at the next dawn or dusk." : `It lasts ${count(hours, "hour")}.`;
}

export function describeSpirit(type: SpiritType, { force, services, leaves, hours, controlled }: Spirit): string[] {
  const arrival = `A Force ${force} ${type.name} appears`;
  if (!controlled) return [`${arrival}, uncontrolled, as the conjurer passes out.`];
  return [`${arrival}, owing ${count(services, "service")}.`, ...(leaves ? [describeStay(hours)] : [])];
}
