import { quote } from "../../../dice/index.js";
import { reject } from "../../../engine/basics/index.js";
import {
  about,
  capitalized,
  count,
  type Line,
  line,
  type Modifier,
  modifier,
  type Party,
  type Phrase,
  sumLine,
  total,
} from "../../../engine/facts/index.js";
import { rules } from "../reference/index.js";
import { colors, type DiceCounts, type DieName, describeDice, diceBy, dieNames } from "./faces.js";
import type { RollReaction } from "./reacting.js";
import { cancel, spelledOut, symbolNames, symbolsBy, type Tally } from "./symbols.js";
import type { DieTurner } from "./turning.js";

export const mostOfEachDie = 24;

/** Everything that can be done to a check. Actions offer each as an adjustable number, and grants name them too. */
export const changes = {
  proficiency: "proficiency dice",
  ability: "ability dice",
  boost: "boost dice",
  challenge: "challenge dice",
  difficulty: "difficulty dice",
  setback: "setback dice",
  "upgrade-ability": "ability upgrades",
  "downgrade-ability": "ability downgrades",
  "upgrade-difficulty": "difficulty upgrades",
  "downgrade-difficulty": "difficulty downgrades",
  success: "added successes",
  failure: "added failures",
  advantage: "added advantage",
  threat: "added threat",
  triumph: "added triumph",
  despair: "added despair",
} as const;

export type Change = keyof typeof changes;

export const changeNames = Object.keys(changes) as Change[];

export type PoolModifier = readonly [Change, Modifier];

/** What a roller could use symbols for. It holds nothing that their player may not know. */
export interface Needs {
  readonly strain: number;
  /** How many characters the command names as targets. */
  readonly named: number;
  readonly inFight: boolean;
  readonly hasAllies: boolean;
  /** Advantage that buys nothing recovers a patient's strain. */
  readonly heals?: boolean;
}

/** Whoever makes a check, with all that bears on their roll. */
export interface Roller {
  /** A character's id, or a role. */
  readonly id: string;
  /** What active effects do to the pool. */
  readonly modifiers: readonly PoolModifier[];
  /** What takes their boost dice away. */
  readonly withoutBoosts?: Phrase;
  readonly turners: readonly DieTurner[];
  readonly reactions: readonly RollReaction[];
  readonly needs: Needs;
  /** Whose secret it is where a term of the pool comes from. */
  keepersOf(term: Modifier): readonly Party[];
}

const noNeeds: Needs = { strain: 0, named: 1, inFight: false, hasAllies: false };

/** A roller outside a campaign, who is under no effect. */
export function plainRoller(role = "caster"): Roller {
  return { id: role, modifiers: [], turners: [], reactions: [], needs: noNeeds, keepersOf: () => [] };
}

/** A check that is ready to roll. */
export interface Check {
  /** The difficulty and challenge dice before any upgrade. */
  readonly difficulty: number;
  readonly pool: DiceCounts;
  /** Symbols that count without being rolled. */
  readonly added: Tally;
  readonly roller: Roller;
}

export function parsePool(typed: string): DiceCounts {
  const spelled = spelledOut(typed.toLowerCase()).replace(/[\s,]/g, "");
  const stranger = [...spelled].find((letter) => !Object.values(colors).includes(letter));
  if (stranger !== undefined) {
    const key = dieNames.map((name) => `${colors[name]} ${name}`).join(", ");
    reject(`${quote(stranger)} in ${quote(typed)} is not a die. Use ${key}. A count goes first, as in 2y1g2p.`);
  }
  return withinLimits(diceBy((name) => spelled.split(colors[name]).length - 1));
}

function withinLimits(pool: DiceCounts): DiceCounts {
  const crowded = dieNames.find((name) => pool[name] > mostOfEachDie);
  if (crowded) reject(`${pool[crowded]} ${crowded} dice are too many. The limit is ${mostOfEachDie} of each die.`);
  return pool;
}

/** Upgrades and then downgrades one side of a pool. The two are never netted, as an upgrade can add a die. */
function regrade(lesser: number, greater: number, upgrades: number, downgrades: number): [number, number] {
  const turned = Math.min(lesser, upgrades);
  const surplus = upgrades - turned;
  const raised = greater + turned + Math.floor(surplus / 2);
  const lowered = Math.min(raised, downgrades);
  return [lesser - turned + (surplus % 2) + lowered, raised - lowered];
}

/** Those who may not know where some of the terms come from read them as one. */
function explainChange(change: Change, terms: readonly Modifier[], base: DiceCounts, roller: Roller): Line {
  const label = capitalized(changes[change]);
  const start = change in base ? [modifier(rules.poolOrder, "to start", base[change as DieName])] : [];
  const sumOf = (shown: readonly Modifier[]): Line => sumLine(rules.poolOrder, label, [...start, ...shown], change);
  const kept = terms.filter((term) => roller.keepersOf(term).length > 0);
  if (kept.length === 0) return about(roller, sumOf(terms));
  const merged = [
    ...terms.filter((term) => !kept.includes(term)),
    modifier(rules.poolOrder, "from the GM", total(kept)),
  ];
  return about([roller, ...kept.flatMap(roller.keepersOf)], sumOf(terms), about(roller, sumOf(merged)));
}

/** Adds, upgrades, downgrades and removes, in that order. A die's negative modifiers are its removals. */
export function buildCheck(
  base: DiceCounts,
  modifiers: readonly PoolModifier[],
  roller: Roller,
): { check: Check; working: Line[] } {
  const terms = new Map<Change, Modifier[]>();
  for (const [change, term] of modifiers) {
    if (term.amount !== 0) terms.set(change, [...(terms.get(change) ?? []), term]);
  }
  const sum = (change: Change, sign: 1 | -1): number =>
    Math.abs(total(terms.get(change)?.filter(({ amount }) => amount * sign > 0) ?? []));
  const net = (change: Change): number => Math.max(0, total(terms.get(change) ?? []));
  if (roller.withoutBoosts && base.boost + net("boost") > 0) {
    const lost = modifier(rules.criticalInjury, roller.withoutBoosts, -base.boost - net("boost"));
    terms.set("boost", [...(terms.get("boost") ?? []), lost]);
  }
  const negative = symbolNames.find((symbol) => total(terms.get(symbol) ?? []) < 0);
  if (negative) reject(`The ${changes[negative]} cannot be less than 0. Add the opposite symbol instead.`);

  const grown = diceBy((name) => base[name] + sum(name, 1));
  const regraded = (lesser: "ability" | "difficulty", greater: DieName): [number, number] =>
    regrade(grown[lesser], grown[greater], net(`upgrade-${lesser}`), net(`downgrade-${lesser}`));
  const [ability, proficiency] = regraded("ability", "proficiency");
  const [difficulty, challenge] = regraded("difficulty", "challenge");
  const standIns = Math.min(proficiency, Math.max(0, sum("ability", -1) - ability));
  const graded = { ...grown, ability, proficiency: proficiency - standIns, difficulty, challenge };
  const pool = withinLimits(diceBy((name) => Math.max(0, graded[name] - sum(name, -1))));

  const working = [...terms].map(([change, list]) => explainChange(change, list, base, roller));
  if (standIns > 0) {
    const removed = count(standIns, "proficiency die", "proficiency dice");
    working.push(
      about(roller, line(rules.lostAbility, `With no ability die left to remove, the pool loses ${removed}.`)),
    );
  }
  working.push(about(roller, line(rules.poolOrder, `Pool: ${describeDice(pool)}`)));
  return {
    check: { difficulty: grown.difficulty + grown.challenge, pool, added: cancel(symbolsBy(net)), roller },
    working,
  };
}
