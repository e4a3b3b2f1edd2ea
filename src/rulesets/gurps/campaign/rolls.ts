import { choose } from "../../../dice/chance.js";
import type { Rule } from "../../../engine/basics/rule.js";
import { about } from "../../../engine/facts/facts.js";
import { line, type Modifier, numeral, sumLine, total } from "../../../engine/facts/working.js";
import { describeRoll, marginOf, skillTest, type Test, testPool } from "../dice/success.js";
import { karmaOptions, luckLine } from "../mechanics/karma.js";
import { mostKarma } from "./fields.js";
import type { GurpsGame, Person } from "./shapes.js";
import { karmaLeft } from "./traits.js";

interface SuccessRoll {
  readonly id: string;
  readonly label: string;
  readonly rule: Rule;
  readonly terms: readonly Modifier[];
  readonly test?: (target: number) => Test;
  /** A miss is death, so Karma is suggested for it. After any other miss it is only offered. */
  readonly vital?: true;
}

export function spendKarma(game: GurpsGame, person: Person, points: number): void {
  if (points === 0) return;
  person.status.karmaUsed = Math.min(mostKarma, person.status.karmaUsed + points);
  game.report(about(person, `${person.name} spends ${points} Karma, and has ${karmaLeft(person)} left this scene.`));
}

function wantsKarma(game: GurpsGame, person: Person, { label, vital }: SuccessRoll, rolled: number): boolean {
  if (karmaLeft(person) === 0) return false;
  const [keep, spend] = karmaOptions(rolled, "a miss", karmaLeft(person));
  const policy = vital ? { name: "stay alive", pick: () => spend } : { name: "save Karma", pick: () => keep };
  return game.ask(
    choose({ id: "reroll", by: person.id, label: `Karma for ${label}`, options: () => [keep, spend], policy }),
  );
}

/** A roll outside the chain of a spell. It is made at a margin of 0 or more. */
export function successRoll(game: GurpsGame, person: Person, spec: SuccessRoll): { rolled: number; margin: number } {
  const { id, rule, terms, test: testAt = skillTest } = spec;
  const label = `${spec.label} (${person.name})`;
  const test = testAt(total(terms));
  const once = (name: string): number => game.roll({ id, by: person.id, label: name, pool: testPool });
  if (terms.filter(({ amount }) => amount !== 0).length > 1) game.explain(about(person, sumLine(rule, label, terms)));
  let rolled = once(label);
  if (marginOf(test, rolled) < 0 && wantsKarma(game, person, spec, rolled)) {
    rolled = Math.min(rolled, once(`${label}, with Karma`), once(`${label}, with Karma`));
    game.explain(luckLine(rolled, person.id));
    spendKarma(game, person, 1);
  }
  const margin = marginOf(test, rolled);
  game.explain(about(person, line(rule, `${rolled} against ${numeral(test.target)}: ${describeRoll(margin)}.`)));
  return { rolled, margin };
}
