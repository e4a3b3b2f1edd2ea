import { loosely } from "../../../dice/index.js";
import { need, reject } from "../../../engine/basics/index.js";
import { capitalized } from "../../../engine/facts/index.js";
import { freeText, integer, list, type Values, word } from "../../../engine/fields/index.js";
import { defineCatalog, type Listed } from "../../../engine/packs/packs.js";
import { type Element, elements } from "./spirits.js";

const kinds = ["elemental", "nature", "watcher"] as const;

const fields = {
  kind: word({
    label: "Kind",
    help: "A mage calls an elemental, a shaman a nature spirit, and either a watcher.",
    words: kinds,
  }),
  element: word({ label: "Element", help: "An elemental's element, if it has one.", words: elements }),
  skill: freeText({ label: "Skill", help: "The free-form skill that gets its points." }),
  aspects: list({
    label: "Aspects",
    help: "Its aspects besides its name, as far as its Force has room for them.",
    item: freeText({ label: "Aspect", help: "A phrase that is true of it." }),
    max: 10,
  }),
  services: integer({ label: "Services", help: "The services that it owes, before style.", min: 0, max: 20 }),
  bonus: integer({ label: "Bonus", help: "What is added to the roll to summon it.", min: -10, max: 10 }),
  note: freeText({ label: "Note", help: "What the table is reminded of when it is called.", max: 500 }),
};

type Entry = Values<typeof fields>;

export interface SpiritType extends Listed, Pick<Entry, "kind" | "skill">, Partial<Omit<Entry, "kind" | "skill">> {
  readonly name: string;
}

const elementalSkills: Readonly<Record<Element, string>> = {
  fire: "Flame",
  water: "Flood",
  air: "Gale",
  earth: "Stone",
};

const builtIn: readonly SpiritType[] = [
  ...elements.map(
    (element): SpiritType => ({
      id: `${element}-elemental`,
      name: `${capitalized(element)} Elemental`,
      kind: "elemental",
      element,
      skill: elementalSkills[element],
    }),
  ),
  { id: "nature-spirit", name: "Nature Spirit", kind: "nature", skill: "Haunting" },
  { id: "watcher", name: "Watcher", kind: "watcher", skill: "Notice" },
];

export const spiritCatalog = defineCatalog({
  key: "spirits",
  label: "Spirit type",
  help: "Types of spirit to summon, by name. A new one needs its kind and skill.",
  fields,
  builtIn,
  make(named, entry, base?: SpiritType): SpiritType {
    const why = `${named.name} is not a listed type`;
    const skill = entry.skill ?? base?.skill ?? need(entry, "skill", why);
    if (!isSkillName(skill)) reject("Use a word or two.", "skill");
    return { ...base, ...entry, ...named, kind: entry.kind ?? base?.kind ?? need(entry, "kind", why), skill };
  },
});

export function isSkillName(skill: string): boolean {
  return loosely(skill) !== "" && skill !== "__proto__";
}
