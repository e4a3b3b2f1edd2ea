import type { Portrait } from "../../../engine/campaigns/index.js";
import { inFull } from "../../../engine/facts/index.js";
import { harmGauge, pointGauge } from "./gauges.js";
import { type CortexCharacter, type CortexShapes, type CortexView, hasFullSheet } from "./shapes.js";
import { isConjured } from "./spirits.js";
import { concentrationOf } from "./sustaining.js";
import { assetsOf } from "./traits/assets.js";
import { complicationsOf } from "./traits/complications.js";
import { listRated } from "./traits/rated.js";
import { isStressedOut } from "./traits/traits.js";

export function portray(view: CortexView, character: CortexCharacter): Portrait<CortexShapes> {
  const { sheet, status } = character;
  const conjurer = view.masterOf(character);
  const assets = assetsOf(view, character).filter(({ effect }) => effect);
  const burdens = [...complicationsOf(view, character), ...concentrationOf(view, character)];
  const trauma = harmGauge(character, "trauma");
  const gauges = [
    sheet.kind === "extra" && { label: "Pool", value: sheet.pool ?? "not set" },
    sheet.kind === "spirit" && { label: "Force", value: sheet.force ?? "not set" },
    harmGauge(character, "stress"),
    status.trauma !== "none" && trauma,
    hasFullSheet(character) && pointGauge(character, "plotPoints"),
    isConjured(character) && pointGauge(character, "services"),
  ];
  const notes = [
    isStressedOut(view, character) && "stressed out",
    conjurer !== undefined && `serves ${conjurer.name}`,
    assets.length > 0 && `helped by ${inFull(listRated(assets))}`,
    burdens.length > 0 && `hindered by ${inFull(listRated(burdens))}`,
    status.activeFoci.length > 0 && `active: ${status.activeFoci.join(", ")}`,
  ];
  return {
    gauges: gauges.filter((gauge) => gauge !== false),
    unlisted: status.trauma === "none" ? [trauma] : [],
    notes: notes.filter((note) => note !== false),
    details: [],
  };
}
