import type { Gauge, Portrait } from "../../../engine/campaigns/index.js";
import { inFull, signed, total } from "../../../engine/facts/index.js";
import { progressOf } from "./casting-time.js";
import { itemsOf, storedIn } from "./items.js";
import { costsOf } from "./review.js";
import { attributeIds, attributes, type MegaCharacter, type MegaView } from "./shapes.js";
import { describeRolled } from "./taking-hold.js";
import { attributeNow, defenseTerms, hitPointsOf, penaltiesOf } from "./traits.js";
import { castingOf } from "./turns.js";

export function healthOf(view: MegaView, character: MegaCharacter): Gauge {
  const max = hitPointsOf(view, character);
  const { damage } = character.status;
  return max === undefined
    ? { label: "Damage", value: damage }
    : { label: "Hit points", value: Math.max(0, max - damage), max };
}

function notesOf(view: MegaView, character: MegaCharacter): string[] {
  const casting = castingOf(view, character);
  const penalties =
    character.condition === "active" ? penaltiesOf(view, character).filter(({ amount }) => amount !== 0) : [];
  const sources = penalties.map(({ source }) => inFull(source)).join(", ");
  const changed = attributeIds.flatMap((id) => {
    const now = character.sheet[id] === undefined ? undefined : attributeNow(view, character, id);
    return now === character.sheet[id] ? [] : [`${attributes[id]} now ${now}`];
  });
  return [
    ...(casting ? [inFull(progressOf(casting, view.clock.turn))] : []),
    ...(penalties.length > 0 ? [`${signed(total(penalties))} to task numbers (${sources})`] : []),
    ...changed,
  ];
}

function detailsOf(view: MegaView, character: MegaCharacter): string[] {
  const { sheet } = character;
  const { attributePoints, budget, spent } = costsOf(sheet);
  const earned = sheet.points === undefined ? "" : ` of ${sheet.points}`;
  const hasDefense = sheet.reflexes !== undefined && sheet.power !== undefined;
  return [
    ...(hasDefense ? [`Defense is ${total(defenseTerms(view, character))}.`] : []),
    ...(sheet.kind === "hero"
      ? [`Attributes take ${attributePoints} of a budget of ${budget}. Character points spent: ${spent}${earned}.`]
      : []),
    ...Object.entries(sheet.items).flatMap(([item, held]) =>
      storedIn(view, held).map(({ name, rolled }) => `${item} casts ${name}: ${describeRolled(rolled)}.`),
    ),
  ];
}

export function portray(view: MegaView, character: MegaCharacter): Portrait {
  const items = itemsOf(character).flatMap(({ id, item }): Gauge[] => {
    if (item.unfinished) return [{ label: id, value: "unfinished" }];
    return item.source === "charges" ? [{ label: `${id} charges`, value: item.charges }] : [];
  });
  const gauges = [healthOf(view, character), ...items];
  return { gauges, notes: notesOf(view, character), details: detailsOf(view, character) };
}
