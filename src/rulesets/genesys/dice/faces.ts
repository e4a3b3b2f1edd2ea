import { copies, type Die, nameDice } from "../../../dice/index.js";
import { type Symbols, symbolsIn } from "./symbols.js";

export const dieNames = ["proficiency", "ability", "boost", "challenge", "difficulty", "setback"] as const;

export type DieName = (typeof dieNames)[number];

export type DiceCounts = Readonly<Record<DieName, number>>;

export const colors: Readonly<Record<DieName, string>> = {
  proficiency: "y",
  ability: "g",
  boost: "b",
  challenge: "r",
  difficulty: "p",
  setback: "k",
};

/** "ss" as "2s", and "sa" as "1s1a". */
function withCounts(label: string): string {
  return label.replace(/([a-z])\1*/g, (run, letter) => `${run.length}${letter}`);
}

function die(name: DieName, labels: string): Die<Symbols> {
  const faces = labels.split(" ").map((label) => ({ label, aliases: [withCounts(label)], value: symbolsIn(label) }));
  return { name, faces };
}

export const dice: Readonly<Record<DieName, Die<Symbols>>> = {
  proficiency: die("proficiency", "- s s ss ss a sa sa sa aa aa t"),
  ability: die("ability", "- s s ss a a sa aa"),
  boost: die("boost", "- - s sa aa a"),
  challenge: die("challenge", "- f f ff ff h h fh fh hh hh d"),
  difficulty: die("difficulty", "- f ff h h h hh fh"),
  setback: die("setback", "- - f f h h"),
};

export function diceBy(amountOf: (name: DieName) => number): DiceCounts {
  const counts: Partial<Record<DieName, number>> = {};
  for (const name of dieNames) counts[name] = amountOf(name);
  return counts as DiceCounts;
}

export function diceIn(counts: DiceCounts): Die<Symbols>[] {
  const pool: Die<Symbols>[] = [];
  for (const name of dieNames) pool.push(...copies(counts[name], dice[name]));
  return pool;
}

/** The dice in their color letters. */
export function makePool(counts: DiceCounts): string {
  return dieNames.map((name) => colors[name].repeat(counts[name])).join("");
}

export function describeDice(counts: DiceCounts): string {
  const spelled = makePool(counts);
  return `${nameDice(diceIn(counts))}${spelled && ` (${spelled})`}`;
}

export const difficultyNames = ["Simple", "Easy", "Average", "Hard", "Daunting", "Formidable"];

export const [simple, easy, average, hard] = [0, 1, 2, 3] as const;

export const formidable = difficultyNames.length - 1;

export function nameDifficulty(difficulty: number): string {
  return `${difficultyNames[difficulty] ?? "Beyond Formidable"} (${difficulty})`;
}
