import { type Gauge, type Portrait, pointPool, type Track } from "../../../engine/campaigns/index.js";
import { inFull, modifier, signed, total } from "../../../engine/facts/index.js";
import { harmRules } from "../reference/campaign-rules.js";
import { progressOf } from "./casting-time.js";
import { heal, hurt } from "./harm.js";
import { type Item, itemsOf, storedIn } from "./items.js";
import { costsOf } from "./review.js";
import {
  attributeIds,
  attributes,
  limits,
  type MegaCharacter,
  type MegaGame,
  type MegaView,
  type MegaWorldShapes,
} from "./shapes.js";
import { describeRolled } from "./taking-hold.js";
import { attributeNow, defenseTerms, hitPointsOf, penaltiesOf } from "./traits.js";
import { castingOf } from "./turns.js";

type Changeable = Track<MegaWorldShapes>;

export function healthOf(view: MegaView, character: MegaCharacter): Changeable {
  const max = hitPointsOf(view, character);
  const { damage } = character.status;
  const lose = (game: MegaGame, points: number): void =>
    points > 0
      ? hurt(game, character, { terms: [modifier(harmRules.hitPoints, "dealt", points)] })
      : heal(game, character, -points);
  if (max === undefined)
    return { id: "damage", label: "Damage", value: damage, up: { verb: "Take" }, down: { verb: "Heal" }, change: lose };
  return {
    id: "hit-points",
    label: "Hit points",
    value: Math.max(0, max - damage),
    max,
    up: { verb: "Heal" },
    down: { verb: "Lose", first: true },
    change: (game, amount) => lose(game, -amount),
  };
}

export function chargesOf(holder: MegaCharacter, name: string, item: Item): Changeable {
  const label = `${name} charges`;
  const set = (charges: number): void => void Object.assign(item, { charges });
  return pointPool({ id: label, label, value: item.charges, most: limits.number, of: holder, set });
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

export function portray(view: MegaView, character: MegaCharacter): Portrait<MegaWorldShapes> {
  const items = itemsOf(character).flatMap(({ id, item }): Gauge[] => {
    if (item.unfinished) return [{ label: id, value: "unfinished" }];
    return item.source === "charges" ? [chargesOf(character, id, item)] : [];
  });
  const gauges = [healthOf(view, character), ...items];
  return { gauges, notes: notesOf(view, character), details: detailsOf(view, character) };
}
