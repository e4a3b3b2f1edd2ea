import { parseInteger, quote } from "../../../dice/index.js";
import { lookUp, reject, spaced } from "../../../engine/basics/index.js";
import { capitalized } from "../../../engine/facts/index.js";
import {
  dictionary,
  freeText,
  integer,
  list,
  optional,
  toggle,
  type Values,
  withDefault,
  word,
  written,
} from "../../../engine/fields/index.js";
import { type Change, changes, formidable } from "../dice/index.js";
import { type Amount, type GrantSpec, knowledge, perSuccess, rangeBands } from "./effect.js";
import { pick } from "./fields.js";
import { add, dice, type Grant, give, quality } from "./grants.js";
import { type CheckTag, characteristics, qualities, type Stat } from "./vocabulary.js";

interface Modifiable {
  readonly what: string;
  grant(amount: number, checks?: readonly CheckTag[]): Grant;
}

export const highestRating = 10;

const poolChanges: readonly Change[] = [
  "ability",
  "boost",
  "setback",
  "difficulty",
  "upgrade-ability",
  "downgrade-ability",
  "upgrade-difficulty",
  "downgrade-difficulty",
];

const stats: readonly Stat[] = ["soak", "melee-defense", "ranged-defense", "concealment", "damage"];

function symbols(good: Change, bad: Change): [string, Modifiable] {
  const what = `${changes[good]}, or below 0 ${changes[bad]}`;
  return [good, { what, grant: (amount, checks) => dice(amount < 0 ? bad : good, Math.abs(amount), checks) }];
}

/** The numbers that a table's own effects, powers and spells can change, each as the grant that does it. */
export const modifiables = new Map<string, Modifiable>([
  ...poolChanges.map((change): [string, Modifiable] => [
    change,
    { what: changes[change], grant: (amount, checks) => dice(change, amount, checks) },
  ]),
  symbols("success", "failure"),
  symbols("advantage", "threat"),
  ...stats.map((stat): [string, Modifiable] => [stat, { what: spaced(stat), grant: (amount) => add(stat, amount) }]),
  ...characteristics.map((characteristic): [string, Modifiable] => [
    characteristic,
    {
      what: capitalized(characteristic),
      grant: (amount) => ({ kind: "characteristic", characteristic, amount, limit: amount < 0 ? 1 : highestRating }),
    },
  ]),
]);

export const agreed = "It works as the table has agreed.";

export const cost = withDefault(
  integer({ label: "Cost", help: "The difficulty that it adds.", min: 0, max: formidable }),
  1,
);

export const homemade = {
  says: optional(freeText({ label: "Description", help: "What it does.", max: 500 })),
  gives: dictionary({
    label: "Gives",
    help: "What it changes for those under it.",
    key: word({ label: "Number", help: "What changes.", words: [...modifiables.keys()] }),
    value: integer({ label: "Amount", help: "By how much.", min: -5, max: 5 }),
    max: modifiables.size,
  }),
  checks: list({
    label: "Checks",
    help: "The checks that its dice go on, if not all.",
    item: word({
      label: "Kind of check",
      help: "A characteristic or a kind of check.",
      words: [
        ...characteristics,
        "combat",
        "brawl",
        "melee",
        "ranged",
        "social",
        "magic",
        "perception",
        "stealth",
        "initiative",
      ],
    }),
    max: 10,
  }),
};

export const customSpell = {
  difficulty: withDefault(integer({ label: "Difficulty", help: "Its base.", min: 1, max: formidable }), 1),
  range: pick("Range", "How far it reaches.", rangeBands),
  lasts: pick("Lasts", "How long it holds.", ["concentration", "encounter", "instant"]),
  hostile: toggle({ label: "Hostile", help: "It is cast on foes." }),
  ...homemade,
};

const ratings: readonly { id: string; aliases?: string[]; amount?: Amount }[] = [
  { id: "knowledge", amount: knowledge },
  { id: "successes", amount: perSuccess },
  { id: "yes" },
];

function parseRating(typed: string): string | number {
  const rating = lookUp(ratings, typed)?.id ?? parseInteger(typed) ?? -1;
  if (typeof rating === "string" || (rating >= 0 && rating <= highestRating)) return rating;
  return reject(
    `${quote(typed)} is not allowed. Use 0 to ${highestRating}, knowledge, successes, or yes for no rating.`,
  );
}

/** What a pack can grant beyond what a sheet can. */
export const packGrants = {
  against: toggle({ label: "Against", help: "Its dice go on checks aimed at those under it, and not on their own." }),
  qualities: dictionary({
    label: "Qualities",
    help: "The qualities that it gives an attack spell, or else the attacks of those under it.",
    key: word({ label: "Quality", help: "An item quality.", words: qualities }),
    value: written({
      label: "Rating",
      help: "A number, knowledge, successes, yes if it has no rating, or 0 to take it away.",
      placeholder: "RATING",
      examples: ["2", ...ratings.map(({ id }) => id)],
      parse: parseRating,
    }),
    max: qualities.length,
  }),
  critical: integer({
    label: "Critical rating",
    help: "The critical rating that it gives an attack spell.",
    min: 1,
    max: highestRating,
  }),
};

export type Homemade = Partial<Values<typeof homemade & typeof packGrants>>;

/** What a grant is about, whatever its amount. A sum that is known only at the table is never replaced. */
function subjectOf(grant: GrantSpec): string | undefined {
  if (grant.kind === "quality") return grant.quality;
  if (!("amount" in grant) || typeof grant.amount !== "number") return undefined;
  if (grant.kind === "dice") return grant.change;
  if (grant.kind === "stat") return grant.stat;
  return grant.kind === "characteristic" ? grant.characteristic : undefined;
}

/** `base`, with what `entry` grants in place of whatever is about the same thing. */
export function grantsIn(entry: Homemade, isAttack: boolean, base: readonly GrantSpec[] = []): GrantSpec[] {
  const { gives = {}, checks = [], critical } = entry;
  const covered = checks.length > 0 ? checks : undefined;
  const given: GrantSpec[] = [
    ...Object.entries(gives).flatMap(([on, amount]) => modifiables.get(on)?.grant(amount, covered) ?? []),
    ...qualities.flatMap((name) => {
      const rating = entry.qualities?.[name];
      const amount = typeof rating === "string" ? lookUp(ratings, rating)?.amount : rating;
      return rating === undefined
        ? []
        : quality(name, amount, isAttack ? undefined : (covered ?? ["weapon", "unarmed"]));
    }),
    ...(critical ? [give("critical-rating", critical)] : []),
  ];
  const replaced = given.map(subjectOf);
  const fitted = given.map((grant): GrantSpec => {
    // A change of amount alone keeps the checks and the conditions of what it changes.
    const old =
      covered || entry.against !== undefined ? undefined : base.find((one) => subjectOf(one) === subjectOf(grant));
    if (old && old.kind !== "characteristic")
      return { ...old, amount: "amount" in grant ? grant.amount : undefined } as GrantSpec;
    return grant.kind === "dice" && entry.against ? { ...grant, against: true } : grant;
  });
  const kept = base.filter((grant) => !replaced.includes(subjectOf(grant)));
  return [...kept, ...fitted.filter((grant) => !("amount" in grant) || grant.amount !== 0)];
}
