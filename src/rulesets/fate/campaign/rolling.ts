import type { ActionRule } from "../../../engine/actions/index.js";
import { findNamed } from "../../../engine/basics/index.js";
import { about, count, type Modifier, mention, modifier, reminder, say } from "../../../engine/facts/index.js";
import { type Fields, forOneRoll, freeText, optional, repeatable, type Values } from "../../../engine/fields/index.js";
import { packLines, ruleFor } from "../../../engine/packs/packs.js";
import type { Stunt } from "../content/stunts.js";
import type { Rolled } from "../mechanics/contest.js";
import type { Cost } from "../mechanics/costs.js";
import type { Drain } from "../mechanics/drain.js";
import type { Intent } from "../mechanics/effects.js";
import { type Invokable, type Invokes, invokeBonus } from "../mechanics/invokes.js";
import type { Sides, WithSides } from "../mechanics/sides.js";
import { aboutActor, namelessOpponent } from "../mechanics/sides.js";
import { aspectRules, playRules, sheetRules } from "../reference/campaign-rules.js";
import { absorbChoices } from "./absorbing.js";
import { invokableBy, payInvokes } from "./aspects.js";
import { reinforceChoice, settle, skillRaise } from "./costs.js";
import { replaceChoice } from "./harm.js";
import { remindOfRitual, requireLeave } from "./planes.js";
import type { FateCharacter, FateEffect, FateGame, FateView, Track } from "./shapes.js";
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
    optional(
      freeText({
        label: "Cost's aspect",
        help: "Names the aspect, boost or consequence of a cost.",
        examples: ["Nosebleed"],
      }),
    ),
  ),
};

export const againstField = optional(
  freeText({
    label: "Against",
    help: "The skill that the target defends with, if not Athletics or Will.",
    examples: ["Notice", "Will"],
  }),
);

export const attemptChoices = {
  invoked: "The aspect for each invoke, in order. A fate point can invoke each aspect once on a roll.",
  ...absorbChoices,
  ...replaceChoice,
  ...reinforceChoice,
};

export const opposedChoices = {
  ...attemptChoices,
  "set-defense": "At a shared table, whether a player's set number replaces a target's defense: accept or defend.",
  "opponent-invoke": "As for invoke, when the opponent answers with invokes of their own.",
  "opponent-invoked": "The aspect for each of the opponent's invokes, in order.",
};

export const opponentReroll = { "opponent-reroll": "The opponent's dice after an invoke to reroll." };

export interface Opponent {
  readonly character: FateCharacter;
  readonly skill: string;
}

/** A character's roll, and whom it concerns. */
export interface Attempt {
  readonly input: Values<typeof attemptFields>;
  readonly actor: FateCharacter;
  readonly skill: string;
  readonly intent: Intent;
  readonly targets?: readonly FateCharacter[];
  /** Whoever rolls against it. */
  readonly opponent?: Opponent;
}

export function defenseSkill(character: FateCharacter, track: Track, named?: string): string {
  return skillName(character, isSpirit(character) ? "will" : (named ?? (track === "mental" ? "will" : "athletics")));
}

function stuntsFor(view: FateView, character: FateCharacter, skill: string, intent: Intent): [string, Stunt][] {
  return stuntsOf(view, character).filter(
    ([, stunt]) => stunt.skill !== undefined && sameName(stunt.skill, skill) && (stunt.intent ?? intent) === intent,
  );
}

/** The stunts that would count on a roll if it named them. */
export function conditionalStunts(
  view: FateView,
  character: FateCharacter,
  skill: string,
  intent: Intent,
): [string, Stunt][] {
  return stuntsFor(view, character, skill, intent).filter(([, { when }]) => when !== undefined);
}

function namedStunts({ input, actor }: Attempt): string[] {
  const known = Object.keys(actor.sheet.stunts).map((id) => ({ id }));
  return input.stunts.map((typed) => findNamed("stunt", known, typed, "stunts").id);
}

function stuntModifiers(
  stunts: readonly [string, Stunt][],
  named: readonly string[],
  part: "bonus" | "stress",
): Modifier[] {
  return stunts
    .filter(([name, { when }]) => when === undefined || named.includes(name))
    .map(([name, stunt]) => modifier(ruleFor(stunt, sheetRules.stunts), name, stunt[part] ?? 0));
}

function skillModifiers(
  view: FateView,
  character: FateCharacter,
  skill: string,
  intent: Intent,
  named: readonly string[],
): Modifier[] {
  const raises = view
    .effectsOn(character)
    .filter(({ data }) => data?.kind === "raised-skill" && sameName(data.skill, skill))
    .map((raise) => modifier(playRules.reinforcing, mention(raise), skillRaise));
  return [...stuntModifiers(stuntsFor(view, character, skill, intent), named, "bonus"), ...raises];
}

/** What the attacker adds to a hit. */
export function stressModifiers(view: FateView, attempt: Attempt): Modifier[] {
  const stunts = stuntsFor(view, attempt.actor, attempt.skill, attempt.intent);
  return [...stuntModifiers(stunts, namedStunts(attempt), "stress"), ...view.modifiers(attempt.actor, "stress")];
}

function remindOfStunts(game: FateGame, attempt: Attempt): void {
  const named = namedStunts(attempt);
  const fitting = stuntsFor(game, attempt.actor, attempt.skill, attempt.intent);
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
  const { actor, skill, intent, opponent } = attempt;
  const waiting = (on: "roll" | "opposition"): Modifier[] =>
    invokesWaiting(view, actor, on).map((one) => modifier(aspectRules.invokingForOthers, mention(one), invokeBonus));
  const defense = opponent && [
    ...skillModifiers(view, opponent.character, opponent.skill, "defend", []),
    ...view.modifiers(opponent.character, "defense"),
  ];
  const own = skillModifiers(view, actor, skill, intent, namedStunts(attempt));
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
  const other = opponent?.character ?? targets?.[0] ?? actor;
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
  const { actor, targets = [], opponent } = attempt;
  requireLeave(game, actor);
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

interface Price {
  readonly drain?: Drain;
  readonly cost?: Cost | null;
}

/** Takes the drain and the cost of a roll from the actor, and any from an opponent who used magic too. */
export function pay(
  game: FateGame,
  { input, actor, opponent }: Attempt,
  result: Price & { shifts: number; opponent?: Price },
): void {
  const name = (): string | undefined => input.costAspect;
  const { drain, cost, shifts } = result;
  settle(game, { drain, cost, payer: actor, opponent: opponent?.character, choice: "cost", name }, shifts);
  if (!opponent || !result.opponent) return;
  const share = { drain: result.opponent.drain, cost: result.opponent.cost };
  settle(game, { ...share, payer: opponent.character, opponent: actor, choice: "opponent-cost", name }, -shifts);
}
