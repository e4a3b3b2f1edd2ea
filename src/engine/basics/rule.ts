import { kebabCase } from "./names.js";

/** Where a rule comes from: the fan text, the base game where the text is silent, or a ruling where both are. */
export type Basis = "text" | "base" | "ruling";

export interface Rule {
  readonly id: string;
  readonly basis: Basis;
  /** The rule in a sentence or three. A ruling also gives its reason. */
  readonly says: string;
  /** A rule of the base game that no source was found to confirm. */
  readonly unconfirmed?: true;
}

/** A ruling that a table may play another way. Every switch starts off, and `says` tells what turning it on does. */
export interface Switch extends Rule {
  readonly basis: "ruling";
  /** What holds while the switch is off. */
  readonly otherwise: string;
}

type Unnamed<T> = Omit<T, "id">;

export const basisNames: Readonly<Record<Basis, string>> = { text: "text", base: "base game", ruling: "ruling" };

export function text(says: string): Unnamed<Rule> {
  return { basis: "text", says };
}

export function base(says: string): Unnamed<Rule> {
  return { basis: "base", says };
}

export function unconfirmed(says: string): Unnamed<Rule> {
  return { basis: "base", says, unconfirmed: true };
}

export function ruling(says: string): Unnamed<Rule> {
  return { basis: "ruling", says };
}

function withIds<Key extends string, T>(table: Record<Key, T>): Record<Key, T & { id: string }> {
  const entries = Object.entries<T>(table).map(([key, entry]) => [key, { id: kebabCase(key), ...entry }]);
  return Object.fromEntries(entries);
}

/** Gives each rule its key, in kebab-case, as its id. */
export function defineRules<Key extends string>(table: Record<Key, Unnamed<Rule>>): Record<Key, Rule> {
  return withIds(table);
}

export function defineSwitches<Key extends string>(
  table: Record<Key, Pick<Switch, "says" | "otherwise">>,
): Record<Key, Switch> {
  const entries = Object.entries<Pick<Switch, "says" | "otherwise">>(table);
  return withIds(Object.fromEntries(entries.map(([key, entry]) => [key, { basis: "ruling", ...entry }]))) as Record<
    Key,
    Switch
  >;
}

/** Rules that hold at every table. */
export const tableRules = defineRules({
  adjustment: ruling("The table may add a modifier of its own, named by its source, to a roll."),
  override: ruling("The GM may allow what a rule forbids. The working then says so."),
  edit: ruling("The GM may change any number, or type one in place of a sheet's. The log then says so."),
  turnAlone: ruling("While nobody is taking turns, an action counts as a whole turn of whoever takes it."),
  wholeCommand: ruling(
    "Odds count the rolls that come before an action, such as one against stun. Where those stop it, it comes to nothing.",
  ),
  outOfTurn: ruling(
    "Anyone may act while it is another's turn. The working then says so, and the turn stays where it is.",
  ),
  placeWard: ruling(
    "Wards are our addition. A ward is a lasting spell on a place, with a strength from 1 to 5. Assensing it shows that strength and what it does. Dispelling wears the strength down, and it ends at none, or when the place is left. What it does to an intruder is for the GM to say.",
  ),
  outOfAction: ruling("A character who is out of action or dead cannot act."),
});
