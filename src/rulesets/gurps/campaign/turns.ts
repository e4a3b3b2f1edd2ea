import type { ActionRule } from "../../../engine/actions/index.js";
import { LeylineError, orRefusal } from "../../../engine/basics/index.js";
import { ofKind, type Supplied } from "../../../engine/campaigns/index.js";
import { about, line } from "../../../engine/facts/index.js";
import type { Fields } from "../../../engine/fields/index.js";
import { harmRules, playRules } from "../reference/campaign-rules.js";
import { drainRules, rollRules } from "../reference/rules.js";
import { consciousnessTerms, isStunned, makesHtRoll, reservesOf, shockOn } from "./harm.js";
import type { GurpsGame, Person } from "./shapes.js";
import { succeeds, tell, traitOf } from "./traits.js";

function markTurn(game: GurpsGame, { id }: Person, kind: "lost-turn" | "hard-turn", name: string): void {
  game.startEffect({ name, on: [id], ends: [{ at: "turn-end", of: id, count: 1 }], quiet: true, data: { kind } });
}

/** The rolls that open the turn of someone who is badly hurt or stunned. */
export function struggleOn(game: GurpsGame, person: Person): void {
  if (person.condition !== "active" || traitOf(person, "ht") === undefined) return;
  const isReeling = reservesOf(person).injury <= 0;
  if (game.clock.round === 0 && (isReeling || isStunned(game, person) || shockOn(game, person) > 0))
    markTurn(game, person, "hard-turn", "Hard turn");
  if (isReeling) {
    const terms = consciousnessTerms(game, person);
    const roll = { id: "consciousness", label: "Staying conscious", rule: drainRules.collapse, terms };
    if (!succeeds(game, person, roll)) game.knockOut(person, "out", "passes out");
    else tell(game, person, "stays conscious");
  }
  for (const stun of ofKind("stun", game.effectsOn(person))) {
    const recovers = makesHtRoll(game, person, { id: "stun", label: "Shaking off stun", rule: harmRules.stun });
    tell(game, person, recovers ? "shakes off the stun" : "is still stunned, and loses the turn");
    if (recovers) game.endEffect(stun);
    else markTurn(game, person, "lost-turn", "Lost turn");
  }
}

/**
 * While nobody is taking turns, the roll against stun is part of the command. A refusal would throw that roll away, so
 * the command goes through as a lost turn.
 */
export function canAct(game: GurpsGame, person: Person): boolean {
  if (game.clock.round === 0) return ofKind("lost-turn", game.effectsOn(person)).length === 0;
  if (isStunned(game, person)) game.refuse(harmRules.stun, `${person.name} is stunned and cannot act.`);
  return true;
}

/** Performs an action that can prove hopeless. A hard turn is then spent, for the same reason as a lost one. */
export function attempt<F extends Fields, Result, Parts>(
  game: GurpsGame,
  person: Person,
  action: ActionRule<F, Result, unknown, Parts>,
  situation: NoInfer<Supplied<F, Parts>>,
): Result | undefined {
  const result = orRefusal(() => game.perform(action, situation));
  if (!(result instanceof LeylineError)) return result;
  if (result.rule !== rollRules.hopeless.id || ofKind("hard-turn", game.effectsOn(person)).length === 0) throw result;
  game.explain(about(person, line(playRules.hardTurn, result.problem)));
  tell(game, person, "cannot manage it, and spends the turn");
  return undefined;
}
