import { spaced } from "../../../engine/basics/index.js";
import { capitalized, count, signed } from "../../../engine/facts/index.js";
import { type CheckTag, type Duration, type Grant, rangeBands, type Scope, type Trait } from "../content/index.js";
import { type Change, countSymbols, dieNames, nameDifficulty, type SymbolName } from "../dice/index.js";
import { countHarm } from "./spending/qualities.js";

const kindsOfCheck: readonly CheckTag[] = [
  "all",
  "combat",
  "unarmed",
  "weapon",
  "social",
  "magic",
  "initiative",
  "healing",
  "sight-based",
];

function nameChecks(checks: readonly CheckTag[]): string {
  return checks.map((tag) => (kindsOfCheck.includes(tag) ? tag : capitalized(tag))).join(" and ");
}

function describeChange(change: Change, amount: number): string {
  const [direction, side] = change.split("-");
  if (side) return count(amount, `${side} ${direction}`);
  const die = dieNames.find((name) => name === change);
  const size = Math.abs(amount);
  return `${amount < 0 ? "−" : "+"}${die ? count(size, `${die} die`, `${die} dice`) : countSymbols(size, change as SymbolName)}`;
}

/** Nothing, where the number is told some other way or is no news. */
const scopes: Readonly<Record<Scope, (amount: number) => string | undefined>> = {
  targets: () => undefined,
  range: () => undefined,
  "damage-per-success": () => undefined,
  "wounds-healed": () => undefined,
  area: (amount) => `fills ${rangeBands[amount] ?? "more than extreme"} range`,
  senses: (amount) => `blocks ${count(amount, "more sense")}`,
  silhouette: (amount) => `up to silhouette ${amount}`,
  "detection-difficulty": (amount) => `${nameDifficulty(amount)} to see through`,
  questions: (amount) => count(amount, "question"),
  "flight-bands": (amount) => `flees ${count(amount, "more band")}`,
  "flight-rounds": (amount) => `flees for ${count(amount, "round")} afterward`,
  extensions: (amount) => `at most ${count(amount, "more round")} by concentrating`,
};

const moments = {
  casting: "at once",
  "each-turn": "each turn",
  "each-action": "per action",
  "the-end": "when it ends",
};

/** A grant with a number, in a few words. The others are told by their effect's own description. */
export function describeGrant(grant: Grant): string | undefined {
  const onAttacks = "checks" in grant && grant.checks ? ` on ${nameChecks(grant.checks)} attacks` : "";
  switch (grant.kind) {
    case "dice": {
      const against = grant.against ? " against them" : "";
      if (grant.only === "once") return `${describeChange(grant.change, grant.amount)} on one check${against}`;
      const checks = `${nameChecks(grant.checks)} checks${against}`;
      return `${describeChange(grant.change, grant.amount)} on ${checks}${grant.only ? ` (${spaced(grant.only)})` : ""}`;
    }
    case "quality":
      return `${capitalized(grant.quality)}${grant.amount === undefined ? "" : ` ${grant.amount}`}${onAttacks}`;
    case "stat":
      return grant.mode === "add"
        ? `${signed(grant.amount)} ${spaced(grant.stat)}${onAttacks}`
        : `${spaced(grant.stat)} ${grant.amount}${onAttacks}`;
    case "characteristic":
      return `${signed(grant.amount)} ${capitalized(grant.characteristic)}`;
    case "harm":
      return grant.soaked
        ? `${grant.amount} damage ${moments[grant.at]}, less soak`
        : `${countHarm(grant.amount, grant.track)} ${moments[grant.at]}`;
    case "condition":
      return grant.condition;
    case "scope":
      return scopes[grant.scope](grant.amount);
    default:
      return undefined;
  }
}

/** These say what can be cast, and nothing of what lasts. */
const atCastingOnly: readonly Trait[] = ["medium-summon", "grand-summon"];

/** All that some grants do, in a line for a list of effects. */
export function summarizeGrants(grants: readonly Grant[]): string {
  const named = (grant: Grant): string | undefined => {
    if (grant.kind === "trait") return atCastingOnly.includes(grant.trait) ? undefined : spaced(grant.trait);
    if (grant.kind === "reaction") return spaced(grant.reaction);
    if (grant.kind === "weapon") return `natural weapon ${signed(grant.amount)}`;
    return grant.kind === "hazard" ? grant.hazard : describeGrant(grant);
  };
  return grants.flatMap((grant) => named(grant) ?? []).join("; ");
}

export function describeDuration(duration: Duration): string {
  if ("amount" in duration) return `For ${count(duration.amount, duration.until === "rounds-pass" ? "round" : "hour")}`;
  switch (duration.until) {
    case "concentration-lapses":
      return "Until the caster's next turn ends, or longer by concentrating";
    case "form-ends":
      return "Until an Average Discipline check, a Critical Injury or incapacitation ends it";
    case "forever-after-spell":
      return "For good, once the spell ends";
    case "next-check":
      return "Once";
    default:
      return `Until the ${spaced(duration.until)}`;
  }
}
