import { kebabCase, lookUp, makeDuration, spaced } from "../engine/basics/index.js";
import type { CampaignState, Character, Effect, Expiry, View } from "../engine/campaigns/index.js";
import { count, joined, type Phrase, say } from "../engine/facts/index.js";
import { type Field, isRecord } from "../engine/fields/index.js";
import type { Pack } from "../engine/packs/packs.js";
import type { RuleSet } from "../engine/ruleset.js";
import { type CampaignEvent, own } from "./events.js";
import { innerField, innerLabel } from "./merge.js";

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
        ([key, inner]) => `${/^[a-z]+[A-Z]/.test(key) ? spaced(kebabCase(key)) : key} ${nested(inner)}`,
      );
  return parts.join(", ") || "none";
}

type NameOf = (id: unknown) => string;

/** A value as its form shows it: an option by its name, a character by theirs, and entries under their labels. */
export function shown(field: Field | undefined, value: unknown, nameOf: NameOf): string {
  if (!field || value === undefined || value === null) return spelled(value);
  const { control, holdsCharacter } = field;
  if (holdsCharacter) return nameOf(value);
  if (control.kind === "choice")
    return lookUp(control.options, String(value))?.name ?? String(value).replace(/(?<=[a-z])-(?=[a-z])/g, " ");
  if (control.kind === "list" && Array.isArray(value))
    return spelled(value.map((one) => shown(control.item, one, nameOf)));
  if (!isRecord(value)) return spelled(value);
  const entries = Object.entries(value).filter(([key]) => !innerField(field, key)?.unlisted);
  return spelled(
    entries.map(([key, inner]) => {
      const words = shown(innerField(field, key), inner, nameOf);
      return `${innerLabel(field, key)} ${isRecord(inner) ? `(${words})` : words}`;
    }),
  );
}

/** The parts of a value that differ, each after its labels. */
function leaves(field: Field | undefined, path: string, from: unknown, to: unknown, nameOf: NameOf): string[] {
  if (field?.unlisted || JSON.stringify(from) === JSON.stringify(to)) return [];
  if (!field || !isRecord(from) || !isRecord(to))
    return [`${path}: ${shown(field, from, nameOf)} → ${shown(field, to, nameOf)}`];
  return Object.keys({ ...from, ...to }).flatMap((key) =>
    leaves(innerField(field, key), `${path}, ${innerLabel(field, key)}`, own(from, key), own(to, key), nameOf),
  );
}

/** Each event as before and after. Moves of the clock and countdowns are left to the outcome. */
export function changesOf({ campaign }: RuleSet, state: CampaignState, events: readonly CampaignEvent[]): string[] {
  const offStage = (id: string): Character | undefined =>
    Object.values(state.scenes ?? {}).flatMap(({ played, characters }) => (played && own(characters, id)) || [])[0];
  const nameOf: NameOf = (id) =>
    (own(state.characters, String(id)) ?? offStage(String(id)))?.name ?? "Someone now gone";
  return events.flatMap(({ type, id = "", key = "", from, to }) => {
    if (type === "clock" || type === "switches" || type === "prepared") return [];
    if (type === "pack")
      return [`Pack ${((to ?? from) as Pack).name}: ${to ? (from ? "replaced" : "added") : "removed"}`];
    if (type === "character" || type === "effect") {
      const { name, quiet } = (to ?? from) as Character & Effect;
      return quiet || (from && to) ? [] : [`${name}: ${to ? "added" : "removed"}`];
    }
    const whose = type === "scene" ? "Scene" : nameOf(id);
    if (type === "favorites") return [`${whose}, favorite ${key}: ${to ? "saved" : "removed"}`];
    if (type === "identity")
      return ["player", "shown"].includes(key) ? [] : leaves(undefined, `${whose}, ${key}`, from, to, nameOf);
    const field = own(campaign.shapes[type], key);
    return leaves(field, `${whose}, ${field?.label ?? key}`, from, to, nameOf);
  });
}
