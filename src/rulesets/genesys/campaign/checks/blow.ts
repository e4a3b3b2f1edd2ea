import { inFull, openly, reminder, say } from "../../../../engine/facts/index.js";
import type { Sourced } from "../../content/index.js";
import type { Tally } from "../../dice/index.js";
import { type Attack, goesAstray, strikeOf } from "../../mechanics/casting/attack.js";
import { injuryBonus } from "../../mechanics/injury.js";
import { boughtDisable } from "../../mechanics/spending/combat.js";
import type { Spending } from "../../mechanics/spending/menu.js";
import { criticalSpend, extraHitSpend, harmOf } from "../../mechanics/spending/qualities.js";
import { tell } from "../../mechanics/telling.js";
import { rules } from "../../reference/index.js";
import { isAlive, lineUp, pickOne } from "../asking.js";
import { applyAll, type Parties } from "../effects/consequences.js";
import type { Blow } from "../effects/effect-data.js";
import { injure, sufferHit, takeHit, unhealedOf } from "../harm.js";
import { tierOf } from "../roles.js";
import type { Character, Game } from "../shapes.js";
import { bodiesOf } from "../stats.js";

export function blowOf(attack: Attack, { spent, successes }: Pick<Spending, "spent"> & Tally): Blow {
  const strike = strikeOf(attack, successes);
  const deals = !boughtDisable({ spent });
  return {
    damage: deals ? strike.damage : 0,
    track: attack.track,
    pierce: attack.qualities.pierce ?? 0,
    criticals: spent.filter(({ id }) => id === criticalSpend).length,
    vicious: attack.qualities.vicious ?? 0,
    injuryAdjustments: attack.injuryAdjustments.map((term) => ({ ...term, source: inFull(term.source) })),
    asRolled: { harm: deals ? harmOf(strike) : 0, unhealed: attack.unhealed },
  };
}

/** The blow as it falls on another target, or at a later time. */
export function displaced({ asRolled: _, ...blow }: Blow): Blow {
  return blow;
}

/** Whom a shot into melee hits in place of its target, if it goes astray. */
export function strayVictim(
  game: Game,
  attack: Attack,
  rolled: Tally,
  attacker: Character,
  target: Character,
): Character | undefined {
  if (!goesAstray(attack, rolled)) return undefined;
  const near = lineUp(game, attacker, "friends", [attacker, target]).filter(isAlive);
  const victim = pickOne(game, "victim", "gm", say`Who is engaged with ${target}, and is hit instead?`, near);
  if (victim) game.report(openly(say`The hit falls on ${victim} instead.`));
  return victim;
}

function hit(game: Game, { damage, track, pierce, asRolled }: Blow, attacker: Character, target: Character): number {
  if (damage === 0) return 0;
  if (!asRolled) return takeHit(game, target, { damage, track, pierce, attacker });
  if (asRolled.harm === 0) tell(game, target, "Nothing gets past soak.");
  sufferHit(game, target, track, asRolled.harm);
  return asRolled.harm;
}

/** Applies an attack's hit and spends, then any Critical Injury that was bought. Tells whether it got past soak. */
export function landBlow(
  game: Game,
  blow: Blow,
  spends: readonly Sourced[],
  parties: Parties & { readonly targets: readonly [Character] },
): boolean {
  const { damage, track, pierce, criticals, vicious, injuryAdjustments, asRolled } = blow;
  const { actor, targets, others = [] } = parties;
  const [target] = targets;
  const [fellows, injuries] = [bodiesOf(target) - 1, unhealedOf(game, target)];
  const isThrough = hit(game, blow, actor, target) > 0;
  const anew = (one: Sourced): Sourced =>
    one.source === extraHitSpend ? { source: one.source, kind: "hit", on: "target", track, damage, pierce } : one;
  applyAll(game, asRolled ? spends : spends.map(anew), parties);
  const blast = spends.find((one) => one.kind === "hit" && one.on === "bystanders");
  if (blast?.kind === "hit") {
    takeHit(game, target, { ...blast, attacker: actor, cause: "the Blast", times: fellows });
    if (tierOf(target) !== "minion" && others.length === 0)
      game.explain(
        reminder(
          rules.qualities,
          "Nobody was named after the target, so deal the Blast to anyone near with Deal damage.",
        ),
      );
  }
  if (criticals === 0) return isThrough;
  // Passing the wound threshold may just have added an injury.
  const unhealed = (asRolled?.unhealed ?? injuries) + unhealedOf(game, target) - injuries;
  // One who does not know the soak can buy an injury that the hit turns out too weak for.
  if (isThrough) injure(game, target, [...injuryBonus(unhealed, vicious, criticals), ...injuryAdjustments], actor.id);
  else tell(game, actor, "No Critical Injury comes of the hit.");
  return isThrough;
}
