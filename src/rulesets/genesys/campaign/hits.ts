import type { Phrase } from "../../../dice/phrase.js";
import { about, say } from "../../../engine/facts/facts.js";
import { modifier, sumLine } from "../../../engine/facts/working.js";
import type { Track } from "../content/vocabulary.js";
import { pastSoak } from "../mechanics/spending/qualities.js";
import { rules } from "../reference/rules.js";
import { suffer } from "./harm.js";
import { isAstrallyActive, projectionOf } from "./roles.js";
import type { Character, Game, View } from "./shapes.js";
import { atLeastZero, hasSoak, howToSet, reductionOf, soakOf } from "./stats.js";

export interface Hit {
  readonly damage: number;
  readonly track: Track;
  readonly pierce?: number;
  readonly attacker?: Character;
  readonly cause?: Phrase;
  /** How many members of a group it strikes, each with their own soak. */
  readonly times?: number;
}

/** An attacker who cannot reach the astral strikes a projecting character's body. */
export function strikesAstralForm(view: View, victim: Character, attacker?: Character): boolean {
  return Boolean(projectionOf(view, victim) && attacker && isAstrallyActive(view, attacker));
}

/** Deals damage that has yet to meet soak and any Barrier, and gives what got past them. */
export function takeHit(
  game: Game,
  victim: Character,
  { damage, track, pierce = 0, attacker, cause, times = 1 }: Hit,
): number {
  if (victim.condition === "dead" || times <= 0) return 0;
  // A refusal this late would throw the attacker's roll away.
  if (attacker && !hasSoak(victim)) {
    game.report(
      about(victim, say`${victim} has no soak, so deal the ${damage} damage by hand. ${howToSet(victim, "soak")}`),
    );
    return 0;
  }
  const terms = soakOf(game, victim, strikesAstralForm(game, victim, attacker));
  const [soak, reduction] = [atLeastZero(terms), reductionOf(game, victim)];
  game.explain(
    about(
      victim,
      sumLine(rules.soak, say`Past the soak of ${victim}`, [
        modifier(rules.soak, "damage", damage),
        modifier(rules.soak, "Barrier", -reduction),
        ...terms.map((term) => ({ ...term, amount: 0 - term.amount })),
        modifier(rules.soak, "Pierce", Math.min(soak, pierce)),
      ]),
    ),
  );
  const amount = pastSoak(damage, { soak, reduction }, pierce);
  if (amount === 0)
    game.report(about(victim, say`Nothing${cause ? say` of ${cause}` : ""} gets past the soak of ${victim}.`));
  suffer(game, victim, track, amount * times, cause);
  return amount;
}
