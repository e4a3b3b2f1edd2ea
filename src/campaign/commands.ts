import type { CommonInput } from "../engine/actions/index.js";
import type { Move } from "../engine/campaigns/index.js";
import type { Given } from "../engine/fields/index.js";
import type { OptionsOf, ResultOf } from "../engine/library/typing.js";
import type { RuleSet } from "../engine/ruleset.js";
import type { CommonMoves } from "./moves/index.js";
import type { FightStarted } from "./moves/turns.js";

type Parties = {
  /** Who acts. */
  readonly as?: string;
  /** Whom it is aimed at. */
  readonly at?: string | readonly string[];
};

/** An action and its input, with who takes it and at whom, in a campaign of any game. */
export interface Command extends Parties, Readonly<Record<string, unknown>> {
  readonly action?: string;
}

type MovesOf<R extends RuleSet> = R["campaign"]["moves"] &
  CommonMoves &
  Record<"start-fight" | "join-fight", Pick<R["campaign"]["initiative"], "fields">>;

/** The campaign actions of a game: its own, and those that every campaign has. */
export type MoveId<R extends RuleSet> = (R extends unknown ? keyof MovesOf<R> & string : never) | "spell";

type MoveOf<R extends RuleSet, Id> = R extends unknown ? Extract<MovesOf<R>[Id & keyof MovesOf<R>], Move> : never;

/** The action that a move performs, if any. */
export type PerformedBy<R extends RuleSet, Id> = NonNullable<MoveOf<R, Id>["action"]>;

type ActionInputs<M extends Move> = [NonNullable<M["action"]>] extends [never]
  ? unknown
  : Partial<Given<Omit<NonNullable<M["action"]>["fields"], keyof M["fields"]>>>;

type Inputs<M extends Move, Own> = Own &
  ActionInputs<M> &
  Parties &
  CommonInput & { readonly save?: string; readonly scene?: string };

type Complete<M> = M extends Move
  ? Inputs<M, Given<M["fields"]>> | Inputs<M, Partial<Given<M["fields"]>> & { readonly favorite: string }>
  : never;

/** A command for one action of one game. */
export type CommandOf<R extends RuleSet, Id> = string extends R["id"]
  ? Command
  : { readonly action?: Id } & Complete<MoveOf<R, Id>>;

type Unfinished<M> = M extends Move ? Inputs<M, Partial<Given<M["fields"]>> & { readonly favorite?: string }> : never;

/** A command that may still lack inputs, as in a form or a question for advice. */
export type PartialCommandOf<R extends RuleSet, Id> = string extends R["id"]
  ? Command
  : { readonly action?: Id } & Unfinished<MoveOf<R, Id>>;

/** All that may ask for a roll or a choice in the course of one command. */
export type AskersOf<R extends RuleSet, Id> = MoveOf<R, Id> | PerformedBy<R, Id> | R["campaign"];

export type AnswersOf<R extends RuleSet, Id> = OptionsOf<AskersOf<R, Id>>;

export type CommandResultOf<R extends RuleSet, Id> = Id extends "start-fight"
  ? FightStarted
  : ResultOf<PerformedBy<R, Id>>;
