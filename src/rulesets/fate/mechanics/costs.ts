import { AnswerError, type Chance, choose, done, type Option } from "../../../dice/index.js";
import { lookUp } from "../../../engine/basics/index.js";
import {
  about,
  type Fact,
  type Line,
  line,
  type Party,
  type Phrase,
  reminder,
  say,
} from "../../../engine/facts/index.js";
import { longestText } from "../../../engine/fields/index.js";
import { drainRules } from "../reference/rules.js";
import { longestName } from "./fields.js";

export const costMenus = {
  minor: [
    { id: "foreshadow", name: "A sign of trouble on its way" },
    { id: "wrinkle", name: "A new wrinkle in the situation" },
    { id: "tough-choice", name: "A hard choice to make" },
    { id: "aspect", name: "An aspect on the character or the scene" },
    { id: "npc-boost", name: "A boost for an NPC" },
    { id: "stress-box", name: "One stress box checked, if more hits are likely this scene" },
  ],
  serious: [
    { id: "escalate", name: "A minor cost made much worse" },
    { id: "clear-npc-box", name: "An NPC clears a stress box" },
    { id: "raise-npc-skill", name: "An NPC gets +1 to a skill for the scene" },
    { id: "npc-aspect", name: "An NPC gets a new aspect with a free invoke" },
    { id: "new-opposition", name: "More enemies, or a new obstacle" },
    { id: "delay", name: "The job takes far longer" },
    { id: "consequence", name: "A mild consequence, or a moderate one if the mild slot is full" },
  ],
} as const;

export const costBands = [
  { id: "1-2", upTo: 2, weight: "trouble that can be handled" },
  { id: "3-5", upTo: 5, weight: "trouble that will use up resources" },
  { id: "6+", upTo: null, weight: "real danger" },
] as const;

type Severity = keyof typeof costMenus;

export type CostChoice = "cost" | "opponent-cost";

export interface Cost {
  readonly severity: Severity;
  /** How far a serious cost missed by. */
  readonly band?: (typeof costBands)[number]["id"];
  /** `open` is still the GM's to name, and `other` is told by `note`. */
  readonly kind: "open" | "other" | (typeof costMenus)[Severity][number]["id"];
  /** The GM's own words. They name any aspect, boost or consequence that the cost brings. */
  readonly note?: string;
}

export interface CostDetail {
  readonly shortfall: number;
  readonly owed: Cost;
}

export const costChoice = {
  cost: 'The pick from the minor or serious costs, or other:TEXT. "aspect:Singed" names what a cost brings. It is left open otherwise.',
};

function bandOf(shortfall: number): (typeof costBands)[number] {
  return costBands.find(({ upTo }) => upTo !== null && shortfall <= upTo) ?? costBands[2];
}

/** Empty for a cost that is left open. */
export function nameCost({ severity, kind, note = "" }: Cost): string {
  const listed = costMenus[severity].find(({ id }) => id === kind)?.name;
  if (!listed) return note;
  return note ? `${listed} (“${note}”)` : listed;
}

function readOwnCost(owed: Cost, typed: string): Option<Cost> | undefined {
  const [head = "", ...rest] = typed.split(":");
  const note = rest.join(":").trim();
  const listed = lookUp<{ id: Cost["kind"] }>([{ id: "other" }, ...costMenus[owed.severity]], head.trim());
  if (listed && rest.length > 0) {
    const longest = listed.id === "other" ? longestText : longestName;
    if (!note || note.length > longest)
      throw new AnswerError(`Follow "${listed.id}:" with 1 to ${longest} characters.`);
    const value = { ...owed, kind: listed.id, note };
    return { id: `${listed.id}:${note}`, label: nameCost(value), value };
  }
  const misplaced = !listed && lookUp([...costMenus.minor, ...costMenus.serious], head.trim());
  if (!misplaced) return undefined;
  const allowed = costMenus[owed.severity].map(({ id }) => id).join(", ");
  throw new AnswerError(`${misplaced.id} is not among the ${owed.severity} costs: ${allowed}, or other:TEXT.`);
}

function explainCost({ kind, severity }: Cost, shortfall: number): Line[] {
  if (severity === "minor") return [];
  const gauge = line(drainRules.seriousCost, `A miss by ${shortfall} suggests ${bandOf(shortfall).weight}.`);
  return kind === "consequence"
    ? [gauge, reminder(drainRules.costAndDrain, "This consequence absorbs no drain.")]
    : [gauge];
}

/** Asks the GM for the cost of a tie or a miss. A roll with shifts to spare has none. */
export function askCost(shifts: number, id: CostChoice = "cost"): Chance<Cost | null> {
  if (shifts > 0) return done(null);
  const owed: Cost =
    shifts === 0
      ? { severity: "minor", kind: "open" }
      : { severity: "serious", band: bandOf(-shifts).id, kind: "open" };
  const open = { id: "open", label: "Left open for the GM", value: owed };
  return choose<Cost>({
    id,
    by: "gm",
    label: `${id === "cost" ? "The" : "The opponent's"} ${owed.severity} cost`,
    options: () => [
      open,
      ...costMenus[owed.severity].map(({ id, name }) => ({ id, label: name, value: { ...owed, kind: id } })),
    ],
    policy: { name: "leave open", pick: () => open },
    byHand: (typed) => readOwnCost(owed, typed),
    detail: (): CostDetail => ({ shortfall: Math.abs(shifts), owed }),
  }).explain((cost) => explainCost(cost, -shifts));
}

export function describeCost(cost?: Cost | null, payer: Party = "caster", whose: Phrase = "The"): Fact[] {
  if (!cost) return [];
  const named = nameCost(cost);
  return [about(payer, say`${whose} ${cost.severity} cost${named ? `: ${named}.` : " is the GM's to name."}`)];
}
