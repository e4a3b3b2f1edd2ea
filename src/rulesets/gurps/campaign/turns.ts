import { LeylineError } from "../../../engine/basics/errors.js";
import type { Move } from "../../../engine/campaigns/campaign-rules.js";
import { ofKind } from "../../../engine/campaigns/game.js";
import { about } from "../../../engine/facts/facts.js";
import { line } from "../../../engine/facts/working.js";
import { harmRules, playRules } from "../reference/campaign-rules.js";
import { drainRules, rollRules } from "../reference/rules.js";
import { consciousnessTerms, healthTerms, isStunned, reservesOf, shockOn } from "./harm.js";
import { successRoll } from "./rolls.js";
import type { GurpsGame, GurpsShapes, Person } from "./shapes.js";
import { traitOf } from "./traits.js";

function markTurn(game: GurpsGame, { id }: Person, kind: "lost-turn" | "hard-turn", name: string): void {
  game.startEffect({ name, on: [id], ends: [{ at: "turn-end", of: id, count: 1 }], quiet: true, data: { kind } });
}

/** The rolls that open the turn of someone who is badly hurt or stunned. */
export function struggleOn(game: GurpsGame, person: Person): void {
  const { name } = person;
  if (person.condition !== "active" || traitOf(person, "ht") === undefined) return;
  const isReeling = reservesOf(person).injury <= 0;
  if (game.clock.round === 0 && (isReeling || isStunned(game, person) || shockOn(game, person) > 0))
    markTurn(game, person, "hard-turn", "Hard turn");
  if (isReeling) {
    const terms = consciousnessTerms(game, person);
    const roll = { id: "consciousness", label: "Staying conscious", rule: drainRules.collapse, terms };
    if (successRoll(game, person, roll).margin < 0) game.knockOut(person, "out", "passes out");
    else game.report(about(person, `${name} stays conscious.`));
  }
  for (const stun of ofKind("stun", game.effectsOn(person))) {
    const roll = { id: "stun", label: "Shaking off stun", rule: harmRules.stun, terms: healthTerms(game, person) };
    const recovers = successRoll(game, person, roll).margin >= 0;
    game.report(about(person, `${name} ${recovers ? "shakes off the stun" : "is still stunned, and loses the turn"}.`));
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

/** A move that takes a turn and can prove hopeless. On a hard turn it goes through, for the same reason as a lost one. */
export function takingTurn(move: Move<GurpsShapes>): Move<GurpsShapes> {
  return {
    ...move,
    takesTurn: true,
    run(game, request): void {
      const person = request.actor();
      try {
        move.run(game, request);
      } catch (thrown) {
        const isHopeless = thrown instanceof LeylineError && thrown.rule === rollRules.hopeless.id;
        if (!isHopeless || ofKind("hard-turn", game.effectsOn(person)).length === 0) throw thrown;
        game.explain(about(person, line(playRules.hardTurn, thrown.problem)));
        game.report(about(person, `${person.name} cannot manage it, and spends the turn.`));
      }
    },
  };
}
