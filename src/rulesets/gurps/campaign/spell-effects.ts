import { about, count, mention, say, signed } from "../../../engine/facts/index.js";
import type { Spell } from "../content/spells.js";
import { sustainingPenalty } from "../mechanics/caster.js";
import {
  describeTarget,
  describeToCaster,
  type SpellResult,
  type TargetResult,
} from "../mechanics/spell/spell-result.js";
import { freeLock } from "./foci.js";
import { harm, recover } from "./harm.js";
import type { GurpsGame, Person } from "./shapes.js";
import { rollerOf } from "./traits.js";

function strike(game: GurpsGame, person: Person | undefined, result: TargetResult): void {
  const { points, damage, healed, successes } = result;
  const who = person && rollerOf(person);
  if (person && points > 0 && damage)
    harm(game, person, damage, "blow", (leaving) => describeTarget(result, who, leaving));
  else if (person && healed) recover(game, person, "injury", healed, describeToCaster(mention(person), result));
  else if (person || damage || points === 0) game.report(describeTarget(result, who));
  else game.report(about("caster", `It has ${count(successes, "success", "successes")}.`));
}

function sustain(game: GurpsGame, caster: Person, spell: Spell, targets: readonly Person[], result: SpellResult): void {
  const reached = targets.flatMap(({ id }, index) => {
    const target = result.targets[index];
    return target && target.points > 0 && game.character(id) ? [{ ...target, id }] : [];
  });
  const grants = reached.flatMap(({ id, modifier }) => (modifier ? [{ to: id, ...modifier }] : []));
  const strengths = (reached.length > 0 ? reached : result.targets).map(({ modifier, successes }) =>
    modifier
      ? `${signed(modifier.amount)} ${modifier.on === "reflexes" ? modifier.on : modifier.on.toUpperCase()}`
      : count(successes, "success", "successes"),
  );
  const exclusive = result.restrictions.includes("exclusive");
  const lock = exclusive ? undefined : freeLock(game, caster, spell)?.id;
  game.startEffect({
    name: spell.name,
    owner: caster.id,
    on: reached.map(({ id }) => id),
    note: `Force ${result.force}, ${[...new Set(strengths)].join(" or ")}`,
    ends: [{ at: "rule", when: "it is dropped" }, ...(lock ? [] : [{ at: "knockout", of: caster.id } as const])],
    data: { kind: "spell", spell: spell.id, exclusive, grants, ...(lock && { lock }) },
  });
  if (lock) {
    game.report(about(caster, `The spell lock "${lock}" keeps it up.`));
    return;
  }
  const burden = exclusive ? ", and can cast no other spell" : "";
  game.report(about(caster, say`${caster} sustains it at ${signed(sustainingPenalty)} to magic${burden}.`));
}

/** `targets` are the characters behind the first of the result's targets. Any others were typed in. */
export function applySpell(
  game: GurpsGame,
  caster: Person,
  spell: Spell,
  targets: readonly Person[],
  result: SpellResult,
): void {
  if (!result.success) return;
  for (const [index, target] of result.targets.entries()) strike(game, targets[index], target);
  if (spell.duration === "sustained" && caster.condition === "active") sustain(game, caster, spell, targets, result);
}
