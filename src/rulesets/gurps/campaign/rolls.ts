import { about, mention, say } from "../../../engine/facts/facts.js";
import { type Roller, rollForSuccess, type SuccessRoll, targetLine } from "../mechanics/success-roll.js";
import { type GurpsGame, mostKarma, type Person } from "./shapes.js";
import { karmaLeft } from "./traits.js";

export function spendKarma(game: GurpsGame, person: Person, points: number): void {
  if (points === 0) return;
  person.status.karmaUsed = Math.min(mostKarma, person.status.karmaUsed + points);
  game.report(about(person, say`${person} spends ${points} Karma, and has ${karmaLeft(person)} left this scene.`));
}

export function rollerOf(person: Person): Roller {
  return { id: person.id, name: mention(person), karma: karmaLeft(person) };
}

/** Plays a roll of which only success matters, so that odds need follow no more than that. */
export function succeeds(game: GurpsGame, person: Person, spec: SuccessRoll): boolean {
  const roller = rollerOf(person);
  if (spec.terms.filter(({ amount }) => amount !== 0).length > 1) game.explain(targetLine(roller, spec));
  const chance = rollForSuccess(roller, spec, game.rollsMade(spec.id));
  const [success, karmaSpent] = game.ask(chance.map((result) => [result.success, result.karmaSpent] as const));
  spendKarma(game, person, karmaSpent);
  return success;
}
