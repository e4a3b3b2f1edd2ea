// How a rule set's own types reach its callers. Each of these is loose for the plain `RuleSet`, as the engine has it.

import type { AnyAction, Asks } from "../actions/action.js";
import type { Figures } from "../actions/figures.js";
import type { CommonInput } from "../actions/table-calls.js";
import type { Given } from "../fields/fields.js";
import type { RuleSet } from "../ruleset.js";
import type { CastOptions } from "./answers.js";

/** Of several rule sets, the one with this id. */
export type WithId<R extends RuleSet, Id> = string extends R["id"] ? R : Extract<R, { readonly id: Id }>;

export type ShapesOf<R extends RuleSet> = R["campaign"]["shapes"];

export type ActionId<R extends RuleSet> = (R extends unknown ? keyof R["actions"] & string : never) | "spell";

export type ActionOf<R extends RuleSet, Id> = R["actions"][Id & keyof R["actions"]];

export type WithPacks = {
  /** Homebrew packs, as their files have them. */
  readonly packs?: readonly object[];
};

export type InputOf<A extends AnyAction, Id> = { readonly action?: Id } & CommonInput & WithPacks & Given<A["fields"]>;

export type ResultOf<A extends AnyAction> = Parameters<ReturnType<A["plan"]>["describe"]>[0];

export type SetupOf<A extends AnyAction> = ReturnType<A["plan"]>["setup"];

export type FiguresOf<A extends AnyAction, N = number> = string extends keyof A["measures"]
  ? Readonly<Record<string, unknown>>
  : Figures<A["measures"], N>;

type IdsIn<Asking, Kind extends keyof Asks> = Asking extends { readonly [Key in Kind]?: infer Listed }
  ? keyof NonNullable<Listed> & string
  : never;

export type ChoiceIdOf<Asking> = IdsIn<Asking, "choices">;

/** The options for playing whatever asks for these rolls and choices. */
export type OptionsOf<Asking> = CastOptions<IdsIn<Asking, "rolls">, ChoiceIdOf<Asking>>;
