import type { ActionRule } from "../../../engine/actions/index.js";
import { findNamed } from "../../../engine/basics/index.js";
import { ofKind } from "../../../engine/campaigns/index.js";
import { about, count, type Modifier, mention, modifier, reminder, say } from "../../../engine/facts/index.js";
import { type Fields, forOneRoll, freeText, repeatable, type Values } from "../../../engine/fields/index.js";
import { packLines, ruleFor } from "../../../engine/packs/packs.js";
import type { Stunt } from "../content/stunts.js";
import type { Rolled } from "../mechanics/contest.js";
import type { Intent } from "../mechanics/effects.js";
import { optionalText } from "../mechanics/fields.js";
import { type Invokable, type Invokes, invokeBonus } from "../mechanics/invokes.js";
import type { Price } from "../mechanics/magic.js";
import { aboutActor, namelessOpponent, type Sides, type WithSides } from "../mechanics/sides.js";
import { aspectRules, playRules, sheetRules } from "../reference/campaign-rules.js";
import { absorbChoices } from "./absorbing.js";
import { invokableBy, payInvokes } from "./aspects.js";
import { reinforceChoice, settle, skillRaise } from "./costs.js";
import { dropFullDefense, fullDefenseOf } from "./full-defense.js";
import { replaceChoice } from "./harm.js";
import { type Deed, remindOfRitual, requireLeave } from "./planes.js";
import type { FateCharacter, FateEffect, FateGame, FateView, Track } from "./shapes.js";
import { suggestStunts } from "./suggestions.js";
import { enduranceOf } from "./tracks.js";
import { isSpirit, sameName, sideOf, skillName, stuntsOf } from "./traits.js";

export const attemptFields = {
  stunts: forOneRoll(
    repeatable(freeText({ label: "Stunt", help: "A stunt whose condition is met.", examples: ["Ward Breaker"] }), {
      flag: "stunt",
      max: 10,
    }),
  ),
  costAspect: forOneRoll(
    optionalText("Cost's aspect", "Names the aspect, boost or consequence of a cost.", ["Nosebleed"]),
  ),
};

export const againstField = optionalText(
  "Against",
  "The skill that the target defends with, if not Athletics or Will.",
  ["Notice", "Will"],
);

const attemptChoices = {
  invoked: "The aspect for each invoke, in order. A fate point can invoke each aspect once on a roll.",
  ...absorbChoices,
  ...replaceChoice,
  ...reinforceChoice,
};

/** What every move that rolls declares. */
export const rolledMove = { takesTurn: true, choices: attemptChoices, suggest: suggestStunts } as const;

/** The same, where a character may roll against it. */
export const opposedMove = {
  ...rolledMove,
  rolls: { "opponent-reroll": "The opponent's dice after an invoke to reroll." },
  choices: {
    ...attemptChoices,
    "set-defense": "At a shared table, whether a player's set number replaces a target's defense: accept or defend.",
    "opponent-invoke": "As for invoke, when the opponent answers with invokes of their own.",
    "opponent-invoked": "The aspect for each of the opponent's invokes, in order.",
  },
} as const;

export interface Opponent {
  readonly character: FateCharacter;
  readonly skill: string;
}

/** A character's roll, and whom it concerns. */
export interface Attempt extends Deed {
  readonly input: Values<typeof attemptFields>;
  readonly intent: Intent;
  /** Whoever rolls against it. */
  readonly opponent?: Opponent;
}

export function defender(character: FateCharacter, track: Track, named?: string): Opponent {
  const skill = isSpirit(character) ? "will" : (named ?? (track === "mental" ? "will" : "athletics"));
  return { character, skill: skillName(character, skill) };
}

type SkillUse = Pick<Attempt, "actor" | "skill" | "intent">;

/** The stunts that fit a roll. One with a condition counts only if the roll names it. */
export function stuntsFor(view: FateView, { actor, skill, intent }: SkillUse): [string, Stunt][] {
  return stuntsOf(view, actor).filter(
    ([, stunt]) => stunt.skill !== undefined && sameName(stunt.skill, skill) && (stunt.intent ?? intent) === intent,
  );
}

function namedStunts({ input, actor }: Attempt): string[] {
  const known = Object.keys(actor.sheet.stunts).map((id) => ({ id }));
  return input.stunts.map((typed) => findNamed("stunt", known, typed, "stunts").id);
}

function stuntModifiers(view: FateView, use: SkillUse, named: readonly string[], part: "bonus" | "stress"): Modifier[] {
  return stuntsFor(view, use)
    .filter(([name, { when }]) => when === undefined || named.includes(name))
    .map(([name, stunt]) => modifier(ruleFor(stunt, sheetRules.stunts), name, stunt[part] ?? 0));
}

function skillModifiers(view: FateView, use: SkillUse, named: readonly string[]): Modifier[] {
  const raises = ofKind("raised-skill", view.effectsOn(use.actor))
    .filter(({ data }) => sameName(data.skill, use.skill))
    .map((raise) => modifier(playRules.reinforcing, mention(raise), skillRaise));
  return [
    ...stuntModifiers(view, use, named, "bonus"),
    ...raises,
    ...(use.intent === "defend" ? fullDefenseOf(view, use.actor) : []),
  ];
}

/** What the attacker adds to a hit. */
export function stressModifiers(view: FateView, attempt: Attempt): Modifier[] {
  return [...stuntModifiers(view, attempt, namedStunts(attempt), "stress"), ...view.modifiers(attempt.actor, "stress")];
}

function remindOfStunts(game: FateGame, attempt: Attempt): void {
  const named = namedStunts(attempt);
  const fitting = stuntsFor(game, attempt);
  game.explain(...packLines(...fitting.map(([, stunt]) => stunt)));
  for (const name of named.filter((one) => !fitting.some(([other]) => other === one))) {
    game.explain(aboutActor(reminder(sheetRules.stunts, `${name} adds nothing to this roll of ${attempt.skill}.`)));
  }
  for (const [name, { when }] of fitting.filter(([name, { when }]) => when && !named.includes(name))) {
    game.explain(aboutActor(reminder(sheetRules.stunts, `The stunt ${name} counts if it is named: ${when}.`)));
  }
}

/** Invokes that others have made for or against this character's next roll. */
function invokesWaiting(view: FateView, actor: FateCharacter, on: "roll" | "opposition"): FateEffect[] {
  return view.effectsOn(actor).filter(({ data }) => data?.kind === "invoke" && data.on === on);
}

function modifiersOf(view: FateView, attempt: Attempt): Record<"roll" | "opposition", Modifier[]> {
  const { actor, intent, opponent } = attempt;
  const waiting = (on: "roll" | "opposition"): Modifier[] =>
    invokesWaiting(view, actor, on).map((one) => modifier(aspectRules.invokingForOthers, mention(one), invokeBonus));
  const defense = opponent && [
    ...skillModifiers(view, { actor: opponent.character, skill: opponent.skill, intent: "defend" }, []),
    ...view.modifiers(opponent.character, "defense"),
  ];
  const own = skillModifiers(view, attempt, namedStunts(attempt));
  return {
    roll: [...own, ...view.modifiers(actor, intent === "defend" ? "defense" : "roll"), ...waiting("roll")],
    opposition: [...(defense ?? []), ...waiting("opposition")],
  };
}

function onHand({ status }: FateCharacter, { freeInvokes }: Invokable): Invokes {
  return { fatePoints: status.fatePoints, freeInvokes: freeInvokes.length };
}

function opposingSide(view: FateView, actor: FateCharacter, { character, skill }: Opponent): Sides["opponent"] {
  const all = invokableBy(view, character, [actor]);
  // Two of one side would otherwise both spend the same free invoke.
  const invokable = sideOf(view, character) === sideOf(view, actor) ? { ...all, freeInvokes: [] } : all;
  return {
    id: character.id,
    skill: say`${character}'s ${skill}`,
    unrated: `${character.name} has neither ${skill} nor a defense. Edit the character to add one.`,
    onHand: onHand(character, invokable),
    invokable,
  };
}

function sidesOf(view: FateView, { actor, skill, opponent, targets }: Attempt, invokable: Invokable): Sides {
  const other = opponent?.character ?? targets[0] ?? actor;
  const endurance = { physical: enduranceOf(view, actor, "physical"), mental: enduranceOf(view, actor, "mental") };
  return {
    actor: { id: actor.id, skill, invokable, endurance },
    opponent: opponent ? opposingSide(view, actor, opponent) : namelessOpponent,
    other: other.id,
    secret: view.isKeptFrom(actor, other) ? "other" : view.isKeptFrom(other, actor) ? "actor" : undefined,
    isRecorded: true,
  };
}

/** Plays an action with the sheets' stunts, effects and invokes, and pays for the invokes that it used. */
export function roll<F extends Fields, Result extends Pick<Rolled, "invoked">, Parts = unknown>(
  game: FateGame,
  attempt: Attempt,
  action: ActionRule<F, Result, unknown, Parts & WithSides>,
  supplied: NoInfer<Partial<Values<F>> & Parts>,
  extra: Partial<Record<"opposition" | "stress", readonly Modifier[]>> = {},
): Result {
  const { actor, targets, opponent } = attempt;
  requireLeave(game, actor);
  if (attempt.intent !== "defend") dropFullDefense(game, actor);
  remindOfRitual(game, actor);
  remindOfStunts(game, attempt);
  const invokable = invokableBy(game, actor, opponent ? [...targets, opponent.character] : targets);
  const sides = sidesOf(game, attempt, invokable);
  const { roll, opposition } = modifiersOf(game, attempt);
  const inEffect = { ...extra, roll, opposition: [...(extra.opposition ?? []), ...opposition] };
  const result = game.perform(action, { ...supplied, ...onHand(actor, invokable), sides, inEffect });
  if (!result.invoked) return result;
  payInvokes(game, actor, result.invoked.own);
  if (opponent && result.invoked.opponent.length > 0) {
    payInvokes(game, opponent.character, result.invoked.opponent);
    const invokes = count(result.invoked.opponent.length, "invoke");
    game.report(about(opponent.character, say`${opponent.character} answered with ${invokes}.`));
  }
  for (const on of ["roll", "opposition"] as const) {
    for (const used of invokesWaiting(game, actor, on)) game.endEffect(used);
  }
  return result;
}

/** Takes the drain and the cost of a roll from the actor, and any from an opponent who used magic too. */
export function pay(
  game: FateGame,
  { input, actor, opponent }: Attempt,
  result: Price & { shifts: number; opponent?: Price },
): void {
  const [name, other] = [input.costAspect, opponent?.character];
  settle(game, { payer: actor, opponent: other, name }, result, "cost", result.shifts);
  if (other && result.opponent)
    settle(game, { payer: other, opponent: actor, name }, result.opponent, "opponent-cost", -result.shifts);
}
