import { need } from "../../../engine/basics/errors.js";
import { integer, toggle, word } from "../../../engine/fields/fields.js";
import { freeText, list } from "../../../engine/fields/sheet-fields.js";
import { defineCatalog } from "../../../engine/packs/packs.js";
import { type ListedSpell, purchases, quotients, spells, sphereIds, yields } from "./spells.js";

export const customSpellFields = {
  sphere: word({ label: "Sphere", help: "The sphere that the spell belongs to.", words: sphereIds }),
  quotient: integer({ label: "Reality quotient", help: "How far it bends reality.", min: 1, max: quotients.length }),
  damaging: toggle({ label: "Damaging", help: "It deals damage." }),
};

export const spellCatalog = defineCatalog({
  key: "spells",
  label: "Spell",
  help: "Spells, by name. A new one needs its sphere and quotient.",
  fields: {
    ...customSpellFields,
    yields: word({ label: "Yields", help: "What its successes become, if not damage.", words: yields }),
    buys: list({
      label: "Buys",
      help: "What its extra successes can decide. A new spell's can decide all four.",
      item: word({ label: "Purchase", help: "One of them.", words: [...purchases, "none"] }),
      max: purchases.length,
    }),
    about: freeText({ label: "Description", help: "What it does.", max: 500 }),
  },
  builtIn: spells,
  make(named, entry, base?: ListedSpell): ListedSpell {
    const why = `${named.name} is not a listed spell`;
    const kept = entry.damaging === false && base?.yields === "damage" ? undefined : base?.yields;
    return {
      ...base,
      ...named,
      sphere: entry.sphere ?? base?.sphere ?? need(entry, "sphere", why),
      quotient: entry.quotient ?? base?.quotient ?? need(entry, "quotient", why),
      buys: entry.buys?.filter((one) => one !== "none") ?? base?.buys ?? purchases,
      yields: entry.yields ?? (entry.damaging ? "damage" : kept),
      about: entry.about ?? base?.about ?? "It works as the table has agreed.",
    };
  },
  onSheet: (sheet: { spells: Record<string, object> }) => sheet.spells,
  headings: { quotient: ["rq"], damaging: ["damage"], about: ["notes", "what it does"] },
});
