// What the command and the app both say of a weighed scene.
import { roughly } from "../engine/actions/index.js";
import { roughCount } from "../engine/advice/index.js";
import type { Matchup, Weighing } from "./weigh.js";

/** Exploding dice and critical hits can drop nearly anyone, so chances under this share one line. */
const longShot = 0.05;

const list = new Intl.ListFormat("en-GB");

export function nameIn({ party, foes }: Weighing, id: string): string {
  return [...party, ...foes].find((one) => one.id === id)?.name ?? id;
}

export interface WarningLine {
  readonly name: string;
  /** A word or a chance, to be read first. */
  readonly figure: string;
  readonly detail: string;
}

export interface WarningGroup {
  readonly title: string;
  /** Whether it is bad news for the party. */
  readonly grave: boolean;
  readonly lines: readonly WarningLine[];
  readonly note?: string;
}

/** The warnings under their headings, with those that would spoil an evening first. No group is empty. */
export function warningGroups(weighing: Weighing): WarningGroup[] {
  const name = (id: string): string => nameIn(weighing, id);
  const isOf = (side: "party" | "foes", id: string): boolean => weighing[side].some((one) => one.id === id);

  function dropped(side: "party" | "foes"): Pick<WarningGroup, "lines" | "note"> {
    const all = weighing.oneAction.filter(({ target }) => isOf(side, target));
    const unlikely = all.filter(({ chance }) => chance < longShot).map(({ target }) => name(target));
    return {
      lines: all
        .filter(({ chance }) => chance >= longShot)
        .map(({ target, attacker, label, chance }) => ({
          name: name(target),
          figure: roughly(chance),
          detail: `${name(attacker)}: ${label}`,
        })),
      ...(unlikely.length > 0 && { note: `Under ${roughly(longShot)}: ${list.format(unlikely)}.` }),
    };
  }

  const unhurt = (side: "party" | "foes"): WarningLine[] =>
    weighing.unhurt
      .filter(({ target }) => isOf(side, target))
      .map(({ target, by, byAnyone }) => ({
        name: name(target),
        figure: byAnyone ? "by anyone" : `by ${by.length} of ${weighing[side === "party" ? "foes" : "party"].length}`,
        detail: byAnyone ? "" : list.format(by.map(name)),
      }));

  const groups: WarningGroup[] = [
    { title: "Party members who can fall in one action", grave: true, ...dropped("party") },
    { title: "Foes who cannot be hurt", grave: true, lines: unhurt("foes") },
    { title: "Foes who can fall in one action", grave: false, ...dropped("foes") },
    { title: "Party members who cannot be hurt", grave: false, lines: unhurt("party") },
  ];
  return groups.filter(({ lines, note }) => lines.length > 0 || note);
}

export const noWarnings = "Nobody can be dropped in one action, and everyone can be hurt.";

/** Why there is nothing to weigh, if there is not. */
export function describeEmpty({ party, foes, scene }: Weighing): string | undefined {
  if (party.length === 0) return "Nobody in the party is in action. Add a character to the party first.";
  if (foes.length > 0) return undefined;
  return scene ? `${scene} has no foes in its cast yet.` : "No foes are on stage. Add some, or weigh a prepared scene.";
}

/** Each reason that some pair could not be weighed, once. */
export function problemsOf({ matchups }: Weighing): string[] {
  return [...new Set(matchups.flatMap(({ problem }) => problem ?? []))];
}

/** One pair in sentences. */
export function describeMatchup({ best, deadliest, problem }: Matchup): string {
  if (!best) return problem ?? "No attack can do any harm.";
  const { label, atOnce, takes, turns, collapses } = best;
  const first = takes > 1 ? `with one casting of ${takes} turns` : "at once";
  const mean =
    turns === undefined ? "" : `${roughCount(turns)} ${roughCount(turns) === "1" ? "turn" : "turns"} on average`;
  const sentences = [
    `${label}: ${atOnce > 0 ? roughly(atOnce) : "no chance"} to drop them ${first}${mean && `, and ${mean}`}.`,
    collapses > 0 && `The attacker collapses first ${roughly(collapses)} of the time.`,
    deadliest &&
      deadliest.label !== label &&
      `${deadliest.label} is likeliest in one action, at ${roughly(deadliest.atOnce)}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
