import {
  basisNames,
  type ChoiceRecord,
  type Line,
  nameDice,
  type RollRecord,
  type WorkingEntry,
} from "../../api/engine.js";
import type { Page, Style } from "./page.js";

export function tag(word: string): string {
  return `  ${word.padEnd(11)}`;
}

const toneStyles: Readonly<Record<NonNullable<Line["tone"]>, Style>> = { warning: "yellow", reminder: "magenta" };

function showLine(page: Page, { text, basis, tone, modifiers = [] }: Line): void {
  const differing = modifiers.filter((term) => term.basis !== basis);
  const marks = differing.map((term) => `${term.source}: ${basisNames[term.basis]}`).join("; ");
  const words = `${tone === "warning" ? "! " : ""}${text}${marks && ` [${marks}]`}`;
  page.tagged(tag(basisNames[basis]), "dim", words, tone ? toneStyles[tone] : "plain");
}

function showRoll(page: Page, { label, dice, faces, text, source }: RollRecord): void {
  const words = `${label} (${nameDice(dice)}): ${faces?.join(" ") ?? text}`;
  page.tagged(tag(source === "typed" ? "typed" : "rolled"), "cyan", words, "cyan");
}

function showChoice(page: Page, { label, picked, source, policy }: ChoiceRecord): void {
  if (source === "typed") page.tagged(tag("chosen"), "cyan", `${label}: ${picked}`, "cyan");
  else if (policy) page.tagged(tag("policy"), "cyan", `${label}: ${picked} (${policy})`, "cyan");
}

export function showWorking(page: Page, working: readonly WorkingEntry[]): void {
  for (const entry of working) {
    if (entry.kind === "note") showLine(page, entry);
    else if (entry.kind === "roll") showRoll(page, entry);
    else showChoice(page, entry);
  }
}
