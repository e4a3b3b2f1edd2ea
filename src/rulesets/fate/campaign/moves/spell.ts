import { defineMove, findWard, requireWardMeans, wardField, weakenWard } from "../../../../engine/campaigns/index.js";
import { about, line, openly, reminder, say, total } from "../../../../engine/facts/index.js";
import { forOneRoll, oneOf, optional, type Values } from "../../../../engine/fields/index.js";
import { spell as action } from "../../actions/spell.js";
import { strikeFields } from "../../mechanics/attack.js";
import { attack, intents, overcome } from "../../mechanics/effects.js";
import { optionalText } from "../../mechanics/fields.js";
import { armorOf, type Blow, explainHarm, harmOf, weaknessOf } from "../../mechanics/hits.js";
import { playRules } from "../../reference/campaign-rules.js";
import { magicRules } from "../../reference/rules.js";
import { advantageFields, aspectInput, keepGains, usualIntent } from "../advantages.js";
import { giveBoost } from "../aspects.js";
import { agreesToOppose, askCounter, namedCounter, waivesDefense } from "../counters.js";
import { fullDefenseOf } from "../full-defense.js";
import { takeHit, trackField } from "../harm.js";
import { findsEmptyBody, passiveBody, requireInConflict, requireMagician, requireReach } from "../planes.js";
import {
  type Attempt,
  againstField,
  attemptFields,
  defender,
  type Opponent,
  opposedMove,
  pay,
  roll,
  stressModifiers,
} from "../rolling.js";
import { type FateCharacter, type FateGame, type FateView, shapes } from "../shapes.js";
import { magiciansBesides, suggestOpposed } from "../suggestions.js";
import { defenseOf, isSpirit, magicOf, sideOf, skillName, traditionOf } from "../traits.js";

const fields = {
  intent: optional(
    oneOf({
      label: "Intent",
      help: "Unless given: an advantage if an aspect is named, an attack at a target, or else to overcome.",
      options: intents,
    }),
  ),
  ...advantageFields,
  using: action.fields.using,
  track: trackField,
  attackElement: strikeFields.attackElement,
  against: againstField,
  counter: forOneRoll(optionalText("Counter", "A magician who opposes the spell with Sorcery.", ["Wage Mage", "Gull"])),
  ward: wardField("A ward to overcome, usually at Fair (+2). It loses 1 strength for each shift, and at least 1."),
  ...attemptFields,
};

type Cast = Attempt & { readonly input: Values<typeof fields> };

function bestDefender(view: FateView, input: Cast["input"], targets: readonly FateCharacter[]): Opponent | undefined {
  const defenders = targets.map((target) => defender(target, input.track, input.against));
  // One without a number comes first, so that it is asked for.
  const rating = ({ character, skill }: Opponent): number =>
    (defenseOf(character, skill) ?? Number.MAX_VALUE) + total(fullDefenseOf(view, character));
  return defenders.sort((one, other) => rating(other) - rating(one))[0];
}

interface Resistance {
  readonly opponent?: Opponent;
  readonly supplied: Partial<Record<"difficulty" | "opposition" | "opponentSorcery" | "opponentConjuring", number>>;
}

function counteredBy(character: FateCharacter, difficulty?: number): Resistance {
  const { sorcery, conjuring } = magicOf(character);
  const supplied = { difficulty, opponentSorcery: sorcery, opponentConjuring: conjuring };
  return { opponent: { character, skill: "Sorcery" }, supplied };
}

function resistanceTo(game: FateGame, { input, actor: caster, targets, intent }: Cast): Resistance {
  const { difficulty, counter } = input;
  const named = counter === undefined ? undefined : namedCounter(game, caster, counter);
  if (named) return counteredBy(named, difficulty);
  const isWilling = (target: FateCharacter): boolean =>
    target === caster || (intent !== "attack" && sideOf(game, target) === sideOf(game, caster));
  const others = targets.filter((target) => !isWilling(target));
  if (others.length === 0 || (difficulty !== undefined && waivesDefense(game, caster, others)))
    return { supplied: { difficulty } };
  const [first] = others;
  const isCasting = intent === "defend" && first && traditionOf(first);
  if (isCasting && (!game.playerOf(first) || agreesToOppose(game, caster, first))) return counteredBy(first);
  const awake = others.filter((target) => !findsEmptyBody(caster, target));
  const opponent = bestDefender(game, input, awake);
  if (!opponent) return { supplied: { difficulty: passiveBody(game) } };
  const asked = awake.filter((target) => !(isCasting && target === first));
  const magician = askCounter(game, asked, opponent);
  return magician
    ? counteredBy(magician)
    : { opponent, supplied: { opposition: defenseOf(opponent.character, opponent.skill) } };
}

function blowOn(view: FateView, attempt: Cast, victim: FateCharacter): Blow {
  const { element, armor } = victim.sheet;
  const { track, attackElement } = attempt.input;
  const weakness = isSpirit(victim) && element && attackElement ? weaknessOf(element, attackElement) : [];
  const modifiers = [...weakness, ...stressModifiers(view, attempt), armorOf(track === "physical" ? armor : 0)];
  return { killingHands: false, modifiers };
}

function land(game: FateGame, attempt: Cast, victim: FateCharacter, hit: number): void {
  const blow = blowOn(game, attempt, victim);
  game.explain(...explainHarm(blow, hit, victim));
  const { stress } = harmOf(blow, hit);
  if (stress === 0) game.report(about(victim, say`${victim} shrugs it off.`));
  takeHit(game, { victim, stress, track: attempt.input.track, choice: "opponent-absorb" }, sideOf(game, attempt.actor));
}

export const spell = defineMove(shapes, {
  name: "Spell",
  summary: "Cast a spell. Its drain and cost are taken, and its hit, aspect or boost is applied.",
  action,
  as: "The caster.",
  at: "Each target, or whose magic is defended against. Without a difficulty, the best defender among them rolls.",
  ...opposedMove,
  fields,
  choices: { ...opposedMove.choices, defense: "A magician's answer to a spell at them: counter or resist." },
  suggest: (view, actor) => ({ ...suggestOpposed(view, actor), counter: magiciansBesides(view, actor) }),
  examples: [
    { about: "Melt a maglock", input: { as: "mage", difficulty: 6 } },
    { about: "Blast a guard", input: { as: "mage", at: ["guard"] } },
    { about: "Raise a fog for later rolls to invoke", input: { as: "mage", aspect: "Wreathed in Fog", difficulty: 2 } },
    { about: "A fireball that a rival counters", input: { as: "mage", at: ["guard", "bruiser"], counter: "rival" } },
  ],
  run(game, request): void {
    const { input } = request;
    const actor = request.actor();
    const targets =
      input.intent?.id === "attack" && request.targets().length === 0 ? [request.target()] : request.targets();
    const chosen = input.intent ?? usualIntent(input.aspect, targets.length > 0 ? attack : overcome);
    const intent = chosen.id;
    const aspect = intent === "create-advantage" ? input.aspect : undefined;
    requireMagician(game, actor, "cast");
    const ward = findWard(game, actor, input.ward);
    if (ward) requireWardMeans(chosen === overcome, "a spell that overcomes");
    for (const target of intent === "defend" ? [] : targets) requireReach(game, actor, target);
    // A refusal would tell a player who among the GM's is no magician.
    const seen = targets.filter((target) => !game.isKeptFrom(actor, target));
    const mundane = intent === "defend" && seen.find((target) => !traditionOf(target) && !isSpirit(target));
    if (mundane)
      game.refuse(magicRules.sureDefense, `Sorcery defends only against magic, and ${mundane.name} casts none.`);
    if (intent === "attack") requireInConflict(game, [actor, ...targets]);
    if (targets.length > 1) game.explain(openly(line(playRules.areaSpells, "One roll serves for every target.")));
    const unnamed = "There is no spell list: the aspect's name comes from the narration.";
    if (intent === "create-advantage" && !aspect) game.explain(about(actor, reminder(magicRules.awakened, unnamed)));

    const { using } = input;
    const unopposed = { input, actor, targets, intent, skill: skillName(actor, using) };
    const { opponent, supplied } = resistanceTo(game, unopposed);
    const attempt = { ...unopposed, opponent };
    const blow = intent === "attack" && targets[0] ? blowOn(game, attempt, targets[0]) : undefined;
    const cast = { ...magicOf(actor), using, intent: chosen, blow, ...aspectInput(game, attempt, aspect), ...supplied };
    const result = roll(game, attempt, action, cast);
    keepGains(game, attempt, result, aspect);
    if (ward) weakenWard(game, actor, ward, Math.max(1, result.shifts), "each shift, and at least 1");
    if (opponent && result.opponent?.boost) giveBoost(game, opponent.character);
    game.leadWith(() => {
      for (const victim of targets) if (result.hit) land(game, attempt, victim, result.hit);
    });
    pay(game, attempt, result);
  },
});
