import { hour, lookUp } from "../../../../engine/basics/index.js";
import { count } from "../../../../engine/facts/index.js";
import { spellsOn } from "../effects/holdings.js";
import { injuriesOf } from "../harm.js";
import { traditionOf } from "../roles.js";
import type { Character, Game, View } from "../shapes.js";
import { essenceOf } from "../stats.js";

/** Something to assense. */
export interface Aura {
  readonly name: string;
  readonly hours: number;
  readonly signature: string;
  /** What the GM has written down, or the campaign can tell, by the id of the fact. */
  readonly facts: Readonly<Partial<Record<string, string>>>;
}

/** One spelling for each signature: a character's id, or else the words without their case. */
export function signatureOf(view: View, typed: string): string {
  return lookUp(view.characters(), typed)?.id ?? typed.toLowerCase();
}

export function livingAura(view: View, subject: Character): Aura {
  const { name, id, sheet, status } = subject;

  const injuries = injuriesOf(view, subject).map((injury) => injury.name);
  const spells = spellsOn(view, subject).map((spell) => spell.name);
  const harm = [
    count(status.wounds, "wound"),
    `${status.strain} strain`,
    count(injuries.length, "Critical Injury", "Critical Injuries"),
  ];
  const facts = {
    health: harm.join(", "),
    awakened: traditionOf(subject) || sheet.kind === "summon" ? "Awakened" : "mundane",
    magic: spells.join(", ") || "none",
    essence: String(essenceOf(subject)),
    ...(injuries.length > 0 && { "exact-diagnosis": injuries.join(", ") }),
    ...sheet.aura,
  };
  return { name, hours: 0, signature: id, facts };
}

export function tracesIn(view: View): (Aura & { readonly id: string })[] {
  return Object.entries(view.scene.auras).map(
    ([name, { hours, noted = view.clock.seconds, signature = name, facts }]) => ({
      id: name,
      name,
      hours: hours + Math.floor(Math.max(0, view.clock.seconds - noted) / hour),
      signature: signatureOf(view, signature),
      facts,
    }),
  );
}

/** Starts the clock of each aura that is new, or whose age was just set. */
export function dateAuras({ scene, clock }: Game, before: View["scene"]): void {
  for (const [name, aura] of Object.entries(scene.auras)) {
    if (aura.noted === undefined || aura.hours !== before.auras[name]?.hours) aura.noted = clock.seconds;
  }
}
