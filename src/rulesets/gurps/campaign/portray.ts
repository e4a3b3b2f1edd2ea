import { makeDuration } from "../../../engine/basics/index.js";
import type { Portrait } from "../../../engine/campaigns/index.js";
import {
  count,
  inFull,
  joined,
  numeral,
  type Phrase,
  say,
  signed,
  sumLine,
  textOf,
  total,
} from "../../../engine/facts/index.js";
import { drawbackReminder } from "../content/totems.js";
import { sustainingPenalty } from "../mechanics/caster.js";
import { sheetRules } from "../reference/campaign-rules.js";
import { isPriced, pointCosts } from "./costs.js";
import { fetishPools, gaugesOf } from "./gauges.js";
import { isStunned, reservesOf, shockOn, weaknessOf } from "./harm.js";
import { sustainedBy } from "./magician.js";
import { astralTimeLeft } from "./moves/astral.js";
import type { GurpsShapes, GurpsView, Person } from "./shapes.js";
import { totemOf } from "./traits.js";

function present<T>(items: readonly (T | false | undefined)[]): T[] {
  return items.filter((item): item is T => item !== false && item !== undefined);
}

/** The penalties on a character's own magic. */
export function burdensOf(view: GurpsView, person: Person): Phrase[] {
  const sustained = sustainedBy(view, person);
  const shock = shockOn(view, person);
  return present([
    sustained.length > 0 &&
      say`sustaining ${joined(sustained, ", ")} (${signed(sustainingPenalty * sustained.length)})`,
    shock > 0 && `shock ${numeral(-shock)}`,
  ]);
}

function notesOn(view: GurpsView, person: Person): string[] {
  const { sheet, status } = person;
  const master = view.masterOf(person);
  if (person.condition !== "active") return [];
  return present([
    sheet.kind === "spirit" && (master ? `owes ${master.name} ${count(status.services, "service")}` : "uncontrolled"),
    isStunned(view, person) && "stunned",
    weaknessOf(reservesOf(person)),
    ...burdensOf(view, person).map(inFull),
    status.presence === "perceiving" && "perceiving the astral, and open to attack from it",
    status.presence === "projecting" && `projecting, ${makeDuration(Math.max(0, astralTimeLeft(person)))} left`,
  ]);
}

function detailsOf(view: GurpsView, { sheet, status }: Person): string[] {
  const costs = pointCosts(view, sheet);
  const totem = totemOf(view, sheet);
  return present([
    isPriced(sheet) && `${textOf(sumLine(sheetRules.budget, "Points", costs))}.`,
    sheet.budget !== undefined && `That leaves ${numeral(sheet.budget - total(costs))} of ${sheet.budget}.`,
    status.karmaBonded > 0 && `${status.karmaBonded} Karma has gone into foci.`,
    totem?.drawback && textOf(drawbackReminder(totem)),
  ]);
}

export function portray(view: GurpsView, person: Person): Portrait<GurpsShapes> {
  const { force } = person.sheet;
  const gauges = present([
    ...gaugesOf(view, person),
    ...fetishPools(view, person),
    force !== undefined && { label: "Force", value: force },
  ]);
  return { gauges, notes: notesOn(view, person), details: detailsOf(view, person) };
}
