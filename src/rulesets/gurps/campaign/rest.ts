import { day, minute } from "../../../engine/basics/duration.js";
import { about, say } from "../../../engine/facts/facts.js";
import { line, total } from "../../../engine/facts/working.js";
import { chanceToMake } from "../dice/success.js";
import { harmRules } from "../reference/campaign-rules.js";
import { healthTerms, recover } from "./harm.js";
import { succeeds } from "./rolls.js";
import type { GurpsGame, Person } from "./shapes.js";
import { traitOf } from "./traits.js";

const restPerFatigue = 10 * minute;
const mostDaysRolled = 14;

function healedIn(game: GurpsGame, person: Person, days: number): number {
  const terms = healthTerms(game, person);
  if (days > mostDaysRolled) {
    game.explain(about(person, line(harmRules.longRest, say`${person} heals at the average rate for ${days} days.`)));
    return Math.floor(days * chanceToMake(total(terms)));
  }
  let healed = 0;
  for (let passed = 0; passed < days && healed < person.status.injury; passed++) {
    if (succeeds(game, person, { id: "healing", label: "Healing", rule: harmRules.resting, terms })) healed++;
  }
  return healed;
}

export function rest(game: GurpsGame, person: Person, seconds: number): void {
  const { status } = person;
  if (status.fatigueLost > 0) {
    // More than the whole pool can have been typed in, and fatigue never goes under 0.
    status.fatigueLost = Math.min(status.fatigueLost, traitOf(person, "st") ?? status.fatigueLost);
    const rested = status.restSeconds + seconds;
    status.restSeconds = rested % restPerFatigue;
    recover(game, person, "fatigue", Math.floor(rested / restPerFatigue));
  }
  if (status.injury > 0 && traitOf(person, "ht") !== undefined) {
    const rested = status.healingSeconds + seconds;
    status.healingSeconds = rested % day;
    recover(game, person, "injury", healedIn(game, person, Math.floor(rested / day)));
  }
}
