import { makeDuration, tableRules } from "../engine/basics/index.js";
import type { CampaignState, Gauge } from "../engine/campaigns/index.js";
import { numeral, type WorkingEntry } from "../engine/facts/index.js";
import type { RuleSet } from "../engine/ruleset.js";
import { own } from "./events.js";
import { runningScene } from "./scenes.js";
import type { EffectSummary } from "./summary.js";
import { spelled } from "./wording.js";

// How a summary and a log are captioned, in the terminal and in the app alike.

export function gaugeText({ label, value, max }: Gauge): string {
  return `${label} ${typeof value === "number" ? numeral(value) : value}${max === undefined ? "" : `/${max}`}`;
}

export function clockText({ clock, characters, scenes }: CampaignState): string {
  const scene = runningScene({ scenes })?.name;
  const turn = own(characters, clock.turn ?? "");
  return [
    `Session ${clock.session}, ${scene ?? `scene ${clock.scene}`}`,
    ...(clock.round > 0 ? [`round ${clock.round}${turn ? `, ${turn.name}'s turn` : ""}`] : []),
    ...(clock.seconds > 0 ? [`${makeDuration(clock.seconds)} in`] : []),
  ].join(" · ");
}

export function sceneNotes({ campaign }: RuleSet, { scene }: CampaignState, leftOut: readonly string[] = []): string[] {
  return Object.entries(campaign.shapes.scene).flatMap(([key, { label, control }]) => {
    if (leftOut.includes(key)) return [];
    const value = scene[key];
    if (typeof value === "boolean") return value ? [label] : [];
    const words = spelled(control.kind === "dictionary" ? Object.keys(value as object) : value);
    return words === "none" ? [] : [`${label}: ${words}`];
  });
}

/** Who an effect is on and from. */
export function effectReach({ characters }: CampaignState, { owner, on }: EffectSummary): string {
  const nameOf = (id: string): string => own(characters, id)?.name ?? id;
  const under = on.length > 0 ? ` on ${on.map(nameOf).join(", ")}` : "";
  return owner === undefined || String(on) === owner ? under : `${under}, from ${nameOf(owner)}`;
}

export function effectText(state: CampaignState, effect: EffectSummary): string {
  return `${effect.name}${effectReach(state, effect)}, ${effect.lasts}.${effect.does && ` ${effect.does}`}`;
}

/** What the log points out about an entry. */
export function marksOf(working: readonly WorkingEntry[]): string[] {
  const cites = (rule: string): boolean => working.some((entry) => entry.kind === "note" && entry.rule === rule);
  return [
    ...(cites(tableRules.override.id) ? ["GM override"] : []),
    ...(cites(tableRules.edit.id) ? ["edited by hand"] : []),
    ...(working.some((entry) => entry.kind === "roll" && entry.source === "typed") ? ["typed dice"] : []),
  ];
}
