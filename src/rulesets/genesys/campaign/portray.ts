import { makeDuration } from "../../../engine/basics/index.js";
import type { Track as Changeable, Portrait } from "../../../engine/campaigns/index.js";
import { capitalized, count } from "../../../engine/facts/index.js";
import { hasTrait, type Track } from "../content/index.js";
import { switches } from "../reference/index.js";
import { secondsToNextLoss } from "./astral/essence.js";
import { causeOf, grantsOf, meldingOf } from "./effects/holdings.js";
import { defenseRatingsOf } from "./figures.js";
import { recover, suffer, sufferHit, unhealedOf } from "./harm.js";
import { charactersIn, hasStrainTrack, projectionOf, tierOf } from "./roles.js";
import type { Character, Shapes, View } from "./shapes.js";
import { atLeastZero, essenceOf, hasSoak, reductionOf, soakOf, survivorsOf, thresholdOf } from "./stats.js";
import { lapsingOf, mostManeuvers, sustainedBy, turnOf } from "./turns.js";

const conditions = ["staggered", "immobilized", "disoriented", "prone"] as const;

/** A character's tracks, which are the first of their gauges. */
export function tracksOf(character: Character): Track[] {
  return hasStrainTrack(character) ? ["wounds", "strain"] : ["wounds"];
}

function gaugesOf(view: View, character: Character): Portrait<Shapes>["gauges"] {
  const { sheet, status } = character;
  const track = (name: Track): Changeable<Shapes> => ({
    id: name,
    label: capitalized(name),
    value: status[name],
    max: thresholdOf(view, character, name),
    up: { verb: "Take" },
    down: { verb: "Recover" },
    change(game, amount): void {
      if (amount < 0) recover(game, character, name, -amount);
      else (name === "wounds" ? sufferHit : suffer)(game, character, name, amount);
    },
  });
  return [
    ...tracksOf(character).map(track),
    ...(tierOf(character) === "minion"
      ? [{ label: "Standing", value: survivorsOf(character), max: sheet.members ?? 1 }]
      : []),
    ...(hasSoak(character) ? [{ label: "Soak", value: atLeastZero(soakOf(view, character)) }] : []),
    ...(status.essenceLost > 0 ? [{ label: "Essence", value: essenceOf(character), max: sheet.essence }] : []),
  ];
}

/** A telepathic link runs both ways, between its caster and each target. */
function linkedTo(view: View, { id }: Character): Character[] {
  const links = view.effects().filter((effect) => hasTrait(grantsOf(effect), "mind-linked"));
  const ends = links.flatMap(({ owner = "", on }) => (owner === id ? on : on.includes(id) ? [owner] : []));
  return charactersIn(view, [...new Set(ends)]);
}

function notesOf(view: View, character: Character): string[] {
  const projection = projectionOf(view, character)?.data;
  const linked = linkedTo(view, character);
  const sustained = sustainedBy(view, character).map(({ name }) => name);
  const { melee, ranged } = defenseRatingsOf(view, character);
  const [reduction, injuries] = [reductionOf(view, character), unhealedOf(view, character)];
  const lapsing = Math.min(
    lapsingOf(view, character).length,
    view.isOn(switches.sharedConcentration) ? 1 : Number.POSITIVE_INFINITY,
  );
  const { maneuvers } = turnOf(view, character);
  return [
    ...conditions.filter((condition) => causeOf(view, character, condition)),
    projection &&
      `${projection.manifest ? "manifesting" : "projecting"}, Essence loss in ${makeDuration(secondsToNextLoss(view, character, projection.since))}`,
    sustained.length > 0 && `concentrating on ${sustained.join(" and ")}`,
    lapsing > 0 && `needs ${count(lapsing, "maneuver")} this turn to keep it up`,
    linked.length > 0 && `talking mind to mind with ${linked.map(({ name }) => name).join(" and ")}`,
    meldingOf(view, character) && "gear melded",
    maneuvers > 0 && `${maneuvers} of ${mostManeuvers} maneuvers taken`,
    (melee || ranged) && `defense ${melee} melee, ${ranged} ranged`,
    reduction > 0 && `hits reduced by ${reduction}`,
    injuries > 0 && count(injuries, "Critical Injury", "Critical Injuries"),
    ...Object.entries(character.status.wear).map(
      ([focus, wear]) => `${focus}: ${wear === "destroyed" ? wear : `${wear} damage`}`,
    ),
  ].filter((note) => typeof note === "string");
}

export function portray(view: View, character: Character): Portrait<Shapes> {
  return { gauges: gaugesOf(view, character), notes: notesOf(view, character), details: [] };
}
