import { quote } from "../../dice/typed.js";
import { LeylineError } from "../basics/errors.js";
import { once } from "../basics/memo.js";
import { lookUp, type Named } from "../basics/names.js";
import type { Rule } from "../basics/rule.js";
import { about } from "../facts/facts.js";
import { type Line, line } from "../facts/working.js";
import { type Field, type Fields, oneOf, optional, repeatable, type Values, written } from "../fields/fields.js";
import { freeText } from "../fields/sheet-fields.js";

export const packFormat = 1;
export const packLimits = { packs: 20, entries: 500, name: 60 };

/** What a pack says of one spell, totem or the like: only what it was given. */
export type PackEntry = Readonly<Record<string, unknown>>;

/** A table's own content for one rule set, as plain JSON. Each further key is a catalog's, with its entries by name. */
export interface Pack extends Readonly<Record<string, unknown>> {
  readonly format: typeof packFormat;
  readonly ruleset: string;
  readonly name: string;
  readonly description?: string;
  /** The switches that it turns on. */
  readonly switches?: readonly string[];
}

export const noPacks: readonly Pack[] = [];

export const homebrewRule: Rule = {
  id: "homebrew",
  basis: "ruling",
  says: "A table may add content, or change what is built in, with a pack. The working names the pack.",
};

/** Something in a catalog. */
export interface Listed extends Named {
  /** Set if a pack added or changed it. `says` tells which, in a sentence. */
  readonly from?: { readonly pack: string; readonly says: string };
}

/** One kind of content that packs can add to. */
export interface CatalogSpec<F extends Fields, T extends Listed> {
  /** Where a pack has it, such as "spells". */
  readonly key: string;
  /** One of them, such as "Spell". */
  readonly label: string;
  readonly help: string;
  readonly fields: F;
  readonly builtIn: readonly T[];
  /** Lays an entry over what it changes, or without `base` makes it anew, refusing by field what it then lacks. */
  make(named: { readonly id: string; readonly name: string }, entry: Partial<Values<F>>, base?: T): T;
  /** Refuses an entry that does not fit the rest of its pack. */
  check?(name: string, entry: Partial<Values<F>>, pack: Pack): void;
  /** What a sheet has of this kind that is its own, as a pack would have it. */
  onSheet?(sheet: never): Readonly<Record<string, object>>;
  /** Set where its entries are flat enough for a spreadsheet: other headings that people give its columns. */
  readonly headings?: Readonly<Record<string, readonly string[]>>;
}

export interface Catalog<F extends Fields = Fields, T extends Listed = Listed> extends CatalogSpec<F, T> {
  /** What is built in as `packs` leave it, and then what they add. */
  under(packs: readonly Pack[]): readonly T[];
  /** The same for any list, with only the entries that `belong` in it. */
  over(list: readonly T[], packs: readonly Pack[], belong?: (entry: Partial<Values<F>>, base?: T) => boolean): T[];
}

export function idFor(name: string): string {
  return name.toLowerCase().replace(/\s+/g, "-");
}

export function entriesIn(pack: Pack, { key }: Pick<Catalog, "key">): [name: string, entry: PackEntry][] {
  return Object.entries((pack[key] ?? {}) as Record<string, PackEntry>);
}

export function defineCatalog<F extends Fields, T extends Listed>(spec: CatalogSpec<F, T>): Catalog<F, T> {
  const over: Catalog<F, T>["over"] = (list, packs, belong) => {
    const all = new Map(list.map((one) => [one.id, one]));
    for (const pack of packs) {
      for (const [typed, given] of entriesIn(pack, spec)) {
        const entry = given as Partial<Values<F>>;
        const base = lookUp(list, typed);
        if (belong && !belong(entry, base)) continue;
        const named = { id: base?.id ?? idFor(typed), name: base?.name ?? typed };
        const changed = Object.keys(entry).map((key) => spec.fields[key]?.label.toLowerCase());
        const says = base
          ? `The pack "${pack.name}" changes ${named.name}${changed.length > 0 ? ` (${changed.join(", ")})` : ""}.`
          : `${typed} is from the pack "${pack.name}".`;
        all.set(named.id, { ...spec.make(named, entry, base), from: { pack: pack.name, says } });
      }
    }
    return [...all.values()];
  };
  const layered = once((packs: readonly Pack[]) => over(spec.builtIn, packs));
  return { ...spec, over, under: (packs) => (packs.length === 0 ? spec.builtIn : layered(packs)) };
}

/** Lines that name the pack behind each of these that has one. A pack is no secret, but who uses what of it may be. */
export function packLines(...used: readonly (Pick<Listed, "from"> | undefined)[]): Line[] {
  return used.flatMap((one) => (one?.from ? [about("caster", line(homebrewRule, one.from.says))] : []));
}

/** The rule that describes something: the text's, unless a pack has had a hand in it. */
export function ruleFor({ from }: Pick<Listed, "from">, rule: Rule): Rule {
  return from ? homebrewRule : rule;
}

interface Open<Value, Given> extends Field<Value, Given> {
  under?(packs: readonly Pack[]): Field<Value, Given>;
}

interface Source<T> {
  readonly label: string;
  readonly help: string;
  readonly catalog: Pick<Catalog, "label"> & { under(packs: readonly Pack[]): readonly T[] };
}

/** As `oneOf`, from a catalog as the table's packs leave it. */
export function listed<T extends Listed>({ catalog, ...described }: Source<T>): Field<T, string | number> {
  const under = (packs: readonly Pack[]): Field<T, string | number> => {
    const options = catalog.under(packs);
    if (options.length > 0) return oneOf({ ...described, options });
    const parse = (typed: string): never => {
      throw new LeylineError("unknown-name", `${quote(typed)} is in no pack at this table. Add the pack that has it.`);
    };
    return {
      ...written({ ...described, placeholder: "NAME", examples: [], parse }),
      control: { kind: "choice", options },
    };
  };
  return { ...under(noPacks), under } as Field<T, string | number>;
}

/**
 * Names something in a catalog on a sheet. It takes any name, so that the sheet outlives a pack, and leaves it to the
 * rule set's review to refuse a new name that means nothing.
 */
export function listedId({ catalog, ...described }: Source<Listed>): Field<string, string | number> {
  const text = freeText({ ...described, max: packLimits.name });
  const schema = text.schema.transform((typed) => lookUp(catalog.under(noPacks), typed)?.id ?? idFor(typed));
  const under = (packs: readonly Pack[]): Field<string, string | number> => ({
    ...text,
    schema,
    control: { kind: "choice", options: catalog.under(packs) },
  });
  return { ...under(noPacks), under } as Field<string, string | number>;
}

/** A name in free text, whose form also suggests the packs' entries under `key`. */
export function suggesting<Value, Given>(key: string, field: Field<Value, Given>): Field<Value, Given> {
  const { control } = field;
  const under = (packs: readonly Pack[]): Field<Value, Given> => {
    const names = packs.flatMap((pack) => entriesIn(pack, { key }).map(([name]) => name));
    if (control.kind !== "text") return field;
    const added = names.filter((name) => !control.examples.includes(idFor(name)));
    return { ...field, control: { ...control, examples: [...added, ...control.examples] } };
  };
  return { ...field, under } as Field<Value, Given>;
}

function fieldUnder(field: Open<unknown, unknown>, packs: readonly Pack[]): Field {
  const { control, repeats, required, label, help } = field;
  const open = field.under?.(packs);
  if (open) return { ...(repeats ? repeatable(open, repeats) : required ? open : optional(open)), label, help };
  // What a sheet stores does not depend on packs, so of these only the forms change.
  if (control.kind === "group")
    return { ...field, control: { ...control, fields: fieldsUnder(control.fields, packs) } };
  if (control.kind === "list") return { ...field, control: { ...control, item: fieldUnder(control.item, packs) } };
  if (control.kind === "dictionary") {
    return {
      ...field,
      control: { ...control, key: fieldUnder(control.key, packs), value: fieldUnder(control.value, packs) },
    };
  }
  return field;
}

const opened = once((packs: readonly Pack[]) =>
  once((fields: Fields) =>
    Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, fieldUnder(field, packs)])),
  ),
);

/** Fields that also offer what `packs` add. */
export function fieldsUnder<F extends Fields>(fields: F, packs: readonly Pack[]): F {
  return packs.length === 0 ? fields : (opened(packs)(fields) as F);
}
