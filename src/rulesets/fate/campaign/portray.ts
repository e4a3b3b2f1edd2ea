import type { Portrait } from "../../../engine/campaigns/index.js";
import { count } from "../../../engine/facts/index.js";
import { namedFromForce } from "../actions/summon.js";
import { opposingElements, traitsOf } from "../content/spirits.js";
import { consequenceGauge } from "./consequence-gauge.js";
import { pointGauge, spiritStressGauge, stressGauge } from "./gauges.js";
import { isLeftBehind } from "./planes.js";
import { type FateCharacter, type FateShapes, type FateView, tracks } from "./shapes.js";
import { boxesOf, consequencesOf, freeSlots, slots } from "./tracks.js";
import { isSpirit, refreshOf, type Spirit } from "./traits.js";

function said(phrases: readonly (string | false | undefined)[]): string[] {
  return phrases.filter((phrase) => typeof phrase === "string");
}

function portraySpirit(view: FateView, spirit: Spirit): Portrait<FateShapes> {
  const { sheet, status } = spirit;
  const { will, aspects } = traitsOf(sheet.force);
  const controller = view.masterOf(spirit);
  const unnamed = aspects - sheet.aspects.length;
  return {
    gauges: [{ label: "Force", value: sheet.force }, spiritStressGauge(spirit), pointGauge(spirit, "services")],
    notes: said([
      controller ? `serves ${controller.name}` : "Uncontrolled",
      status.materialized ? "Materialized" : "astral",
      status.independent && "Independent",
      status.order && `ordered: ${status.order}`,
      sheet.element && `weak to ${opposingElements[sheet.element]}`,
      sheet.domain && `${isLeftBehind(view, spirit) ? "left behind in" : "bound to"} ${sheet.domain}`,
    ]),
    details: said([
      `It defends with Will ${will}, and resists normal weapons.`,
      unnamed > 0 && `It has ${count(unnamed, "aspect")} still to name.`,
      sheet.force >= namedFromForce && "It has a name, and aims of its own.",
    ]),
  };
}

function portrayPerson(view: FateView, character: FateCharacter): Portrait<FateShapes> {
  const { status } = character;
  const refresh = refreshOf(character);
  const boxes = tracks.map((track) => `${boxesOf(view, character, track).length} ${track}`);
  const points = refresh + status.fatePoints > 0 ? [pointGauge(character, "fatePoints")] : [];
  return {
    gauges: [...tracks.map((track) => stressGauge(view, character, track)), ...points],
    notes: said([
      status.projecting && (status.materialized ? "projecting, Materialized" : "projecting"),
      status.stagedUp && "has staged up this scene",
    ]),
    details: said([refresh > 0 && `Refresh ${refresh}.`, `Stress boxes: ${boxes.join(", ")}.`]),
  };
}

function portrayKind(view: FateView, character: FateCharacter): Portrait<FateShapes> {
  return isSpirit(character) ? portraySpirit(view, character) : portrayPerson(view, character);
}

/** What matters about a character just now, apart from stress and consequences. */
export function standingOf(view: FateView, character: FateCharacter): string[] {
  return [...portrayKind(view, character).notes, ...said([character.status.conceded && "conceded"])];
}

export function portray(view: FateView, character: FateCharacter): Portrait<FateShapes> {
  const { gauges, details } = portrayKind(view, character);
  const taken = consequencesOf(view, character).map(({ name, data }) => `${slots[data.slot].severity}: ${name}`);
  const free = new Set(tracks.flatMap((track) => freeSlots(view, character, track)));
  return {
    gauges,
    unlisted: [consequenceGauge(view, character)],
    notes: [...standingOf(view, character), ...taken],
    details: [...details, `Free consequences: ${[...free].join(", ") || "none"}.`],
  };
}
