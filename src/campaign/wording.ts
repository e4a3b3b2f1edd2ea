import { kebabCase, makeDuration } from "../engine/basics/index.js";
import type { CampaignState, Character, Effect, Expiry, View } from "../engine/campaigns/index.js";
import { count, joined, type Phrase, say } from "../engine/facts/index.js";
import { isRecord } from "../engine/fields/index.js";
import type { Pack } from "../engine/packs/packs.js";
import type { RuleSet } from "../engine/ruleset.js";
import { type CampaignEvent, own } from "./events.js";

function ordinal(number: number): string {
  const endings: Record<string, string> = { one: "st", two: "nd", few: "rd" };
  return `${number}${endings[new Intl.PluralRules("en", { type: "ordinal" }).select(number)] ?? "th"}`;
}

function until({ clock, character }: View, expiry: Expiry): Phrase {
  const name = character("of" in expiry ? expiry.of : undefined) ?? "someone";
  switch (expiry.at) {
    case "turn-start":
    case "turn-end": {
      const edge = expiry.at === "turn-start" ? "start" : "end";
      const ahead = expiry.count - Number(edge === "end" && clock.turn === expiry.of);
      const turn =
        ahead === 0
          ? "this turn"
          : ahead === 1
            ? say`${name}'s next turn`
            : say`${name}'s ${ordinal(ahead)} turn from now`;
      return say`until the ${edge} of ${turn}`;
    }
    case "round-end":
      return `for ${count(expiry.count, "round")}`;
    case "scene-end":
      return "for the scene";
    case "session-end":
      return "for the session";
    case "leaving":
      return "until the place is left";
    case "time":
      return `for ${makeDuration(Math.max(0, expiry.seconds - clock.seconds))}`;
    case "knockout":
      return say`until ${name} is out`;
    case "rule":
      return `until ${expiry.when}`;
  }
}

/** "for the scene, or until Mage is out". */
export function lastingOf(view: View, { ends }: Effect): Phrase {
  return (
    joined(
      ends.map((expiry) => until(view, expiry)),
      ", or ",
    ) || "until it is ended"
  );
}

/** A stored value in a line of prose. */
export function spelled(value: unknown): string {
  if (value === undefined || value === null) return "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "object") return String(value);
  const nested = (inner: unknown): string => (isRecord(inner) ? `(${spelled(inner)})` : spelled(inner));
  const parts = Array.isArray(value)
    ? value.map(nested)
    : Object.entries(value).map(
        ([key, inner]) => `${/^[a-z]+[A-Z]/.test(key) ? kebabCase(key).replaceAll("-", " ") : key} ${nested(inner)}`,
      );
  return parts.join(", ") || "none";
}

/** The parts of a value that differ, each with its path. */
function leaves(path: string, from: unknown, to: unknown): string[] {
  if (JSON.stringify(from) === JSON.stringify(to)) return [];
  if (!isRecord(from) || !isRecord(to)) return [`${path}: ${spelled(from)} → ${spelled(to)}`];
  return Object.keys({ ...from, ...to }).flatMap((key) => leaves(`${path}, ${key}`, own(from, key), own(to, key)));
}

/** Each event as before and after. Moves of the clock and countdowns are left to the outcome. */
export function changesOf({ campaign }: RuleSet, state: CampaignState, events: readonly CampaignEvent[]): string[] {
  return events.flatMap(({ type, id = "", key = "", from, to }) => {
    if (["clock", "switches", "prepared"].includes(type) || (type === "identity" && ["player", "shown"].includes(key)))
      return [];
    if (type === "pack")
      return [`Pack ${((to ?? from) as Pack).name}: ${to ? (from ? "replaced" : "added") : "removed"}`];
    if (type === "character" || type === "effect") {
      const { name, quiet } = (to ?? from) as Character & Effect;
      return quiet || (from && to) ? [] : [`${name}: ${to ? "added" : "removed"}`];
    }
    const whose = type === "scene" ? "Scene" : (own(state.characters, id)?.name ?? id);
    if (type === "favorites") return [`${whose}, favorite ${key}: ${to ? "saved" : "removed"}`];
    const label =
      type === "identity" ? key : (campaign.shapes[type as "sheet" | "status" | "scene"][key]?.label ?? key);
    return leaves(`${whose}, ${label}`, from, to);
  });
}
