import { type Field, type Fields, type Given, integer, optional, type Values } from "../fields/fields.js";
import { parseFields } from "../fields/input.js";
import { absentIfEmpty, freeText, list } from "../fields/sheet-fields.js";
import { type Catalog, defineCatalog, idFor, type Listed } from "../packs/packs.js";

export interface Gear extends Listed {
  readonly name: string;
  readonly written: Readonly<Record<string, unknown>>;
}

interface GearSpec<F extends Fields> extends Pick<Catalog, "key" | "label" | "help"> {
  readonly fields: F;
  readonly builtIn: Readonly<Record<string, Given<F>>>;
  /** The entries that it gives a sheet. A list or dictionary is added to, and any other entry is replaced. */
  entries(name: string, values: Values<F>): Readonly<Record<string, unknown>>;
  /** Its numbers in the game's own words, such as "Damage 6, critical 3". */
  describe(values: Values<F>): string;
}

export interface GearCatalog extends Catalog<Fields, Gear> {
  entriesOf(gear: Gear): Readonly<Record<string, unknown>>;
  describe(gear: Gear): string;
}

/** Weapons or armor that `equip` puts on a sheet, and packs add to. It goes among the rule set's `catalogs`. */
export function defineGear<F extends Fields>({ builtIn, entries, describe, ...spec }: GearSpec<F>): GearCatalog {
  const valuesOf = ({ written }: Gear): Values<F> => parseFields(spec.fields, written);
  const catalog = defineCatalog<Fields, Gear>({
    ...spec,
    builtIn: Object.entries(builtIn).map(([name, written]) => ({ id: idFor(name), name, written })),
    make(named, entry, base): Gear {
      const gear = { ...named, written: { ...base?.written, ...entry } };
      valuesOf(gear);
      return gear;
    },
  });
  return {
    ...catalog,
    entriesOf: (gear) => entries(gear.name, valuesOf(gear)),
    describe: (gear) => describe(valuesOf(gear)),
  };
}

export function gearCatalogsOf({ catalogs = [] }: { readonly catalogs?: readonly Catalog[] }): GearCatalog[] {
  return catalogs.filter((catalog): catalog is GearCatalog => "entriesOf" in catalog);
}

export const mostMoney = 999_999_999;

const things = (label: string, help: string): Field<string[] | undefined> =>
  absentIfEmpty(list({ label, help, item: freeText({ label, help, max: 200 }), max: 100 }));

/** Entries of a sheet that no rule reads. */
export const belongings = {
  gear: things("Gear", "What they carry."),
  cyberware: things("Cyberware", "What is built into them."),
  money: optional(integer({ label: "Money", help: "What they have to spend.", min: 0, max: mostMoney })),
  notes: optional(freeText({ label: "Notes", help: "Anything else worth keeping.", max: 4000 })),
};
