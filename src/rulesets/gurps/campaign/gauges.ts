import { lookUp } from "../../../engine/basics/index.js";
import { type Gauge, pointPool, type Track } from "../../../engine/campaigns/index.js";
import { say } from "../../../engine/facts/index.js";
import { harm, recover, reservesOf } from "./harm.js";
import { type GurpsShapes, type GurpsView, mostFetishes, type Person } from "./shapes.js";
import { spellsOpenTo } from "./spellbook.js";
import { mostServices } from "./spirits.js";
import { drOf, karmaLeft, karmaOwned, magicOf, traitOf } from "./traits.js";

type Changeable = Track<GurpsShapes>;

const reserves = [
  { track: "injury", trait: "ht", id: "hp", label: "HP", up: "Heal" },
  { track: "fatigue", trait: "st", id: "fatigue", label: "Fatigue", up: "Recover" },
] as const;

function reserveTracks(person: Person): Changeable[] {
  return reserves.flatMap(({ track, trait, id, label, up }): Changeable[] => {
    const max = traitOf(person, trait);
    if (max === undefined) return [];
    const change: Changeable["change"] = (game, by) =>
      by > 0
        ? recover(game, person, track, by)
        : harm(game, person, { amount: -by, track }, "blow", say`${person} takes ${-by} ${track}`);
    return [
      {
        id,
        label,
        value: reservesOf(person)[track],
        max,
        up: { verb: up },
        down: { verb: "Lose", first: true },
        change,
      },
    ];
  });
}

function karmaPool(person: Person): Changeable {
  const max = karmaOwned(person);
  const set = (left: number): void => void Object.assign(person.status, { karmaUsed: max - left });
  return pointPool({ id: "karma", label: "Karma", value: karmaLeft(person), max, most: max, of: person, set });
}

function servicePool(spirit: Person): Changeable {
  const { status } = spirit;
  const set = (services: number): void => void Object.assign(status, { services });
  return pointPool({ id: "services", label: "Services", value: status.services, most: mostServices, of: spirit, set });
}

export function fetishPools(view: GurpsView, person: Person): Changeable[] {
  const { sheet } = person;
  return Object.entries(sheet.fetishes).map(([spell, value]) => {
    const label = `${lookUp(spellsOpenTo(view, sheet), spell)?.name ?? spell} fetishes`;
    const set = (left: number): void => void Object.assign(sheet.fetishes, { [spell]: left });
    return pointPool({ id: `${spell}-fetishes`, label, value, most: mostFetishes, of: person, set });
  });
}

/** What a fight changes, and then the numbers that it is read against. */
export function gaugesOf(view: GurpsView, person: Person): (Gauge | Changeable)[] {
  const { pd = 0, magic } = person.sheet;
  const dr = drOf(view, person);
  return [
    ...reserveTracks(person),
    ...(karmaOwned(person) > 0 ? [karmaPool(person)] : []),
    ...(view.masterOf(person) ? [servicePool(person)] : []),
    ...(dr > 0 ? [{ label: "DR", value: dr }] : []),
    ...(pd > 0 ? [{ label: "PD", value: pd }] : []),
    ...(magic > 0 ? [{ label: "Magic", value: magicOf(view, person) }] : []),
  ];
}
