import { z } from "zod";
import { loosely, quote } from "../../dice/typed.js";
import { LeylineError, orRefusal, reject } from "../basics/errors.js";
import { once } from "../basics/memo.js";
import { lookUp } from "../basics/names.js";
import { type Field, type Fields, integer, optional, word } from "../fields/fields.js";
import { asRecord, refusalOf } from "../fields/input.js";
import { dictionary, entryIn, freeText, group, idOf, list } from "../fields/sheet-fields.js";
import { type Catalog, entriesIn, idFor, noPacks, type Pack, packFormat, packLimits } from "../packs/packs.js";
import type { RuleSet } from "../ruleset.js";

/** A field that stays absent unless it is given, so that a change says only what differs. */
function sparse(field: Field): Field {
  const schema = z
    .unknown()
    .optional()
    .transform((given, context) => {
      if (given === undefined) return undefined;
      const { data, error } = field.schema.safeParse(given);
      for (const { message, path } of error?.issues ?? []) context.addIssue({ code: "custom", message, path });
      return data;
    });
  return { ...field, schema, required: false, fallback: undefined };
}

function sectionOf({ label, help, fields }: Catalog): Field {
  const sparsely = Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, sparse(field)]));
  return dictionary({
    label,
    help,
    key: freeText({ label, help: "Its name.", max: packLimits.name }),
    value: group({ label, help: `One ${label.toLowerCase()}.`, fields: sparsely }),
    max: packLimits.entries,
  });
}

/** All that a pack for this rule set can say. */
export const packFields = once(
  ({ id, name, aliases, switches, catalogs = [] }: RuleSet): Fields => ({
    format: optional(integer({ label: "Format", help: "The version of this format.", min: 1, max: packFormat })),
    ruleset: optional(idOf({ label: "Rule set", help: "The game that it is for.", options: [{ id, name, aliases }] })),
    name: freeText({ label: "Name", help: "What the table calls the pack.", max: packLimits.name }),
    description: optional(freeText({ label: "Description", help: "What it is for.", max: 2000 })),
    switches: sparse(
      list({
        label: "Switches",
        help: "The table switches that it turns on.",
        item: word({ label: "Switch", help: "A table switch.", words: switches.map((one) => one.id) }),
        max: switches.length,
      }),
    ),
    ...Object.fromEntries(catalogs.map((catalog) => [catalog.key, sparse(sectionOf(catalog))])),
  }),
);

const packSchema = once((ruleset: RuleSet) => group({ label: "Pack", help: "", fields: packFields(ruleset) }).schema);

function checkHeading(ruleset: RuleSet, given: Readonly<Record<string, unknown>>): void {
  const format = entryIn(given, "format");
  if ((typeof format === "number" || typeof format === "string") && Number(format) > packFormat) {
    const problem = `This pack is of format ${format}, and this Leyline reads ${packFormat}. Update Leyline.`;
    throw new LeylineError("newer-format", problem, { field: "format" });
  }
  const named = entryIn(given, "ruleset");
  if (typeof named === "string" && named !== "" && !lookUp([ruleset], named))
    reject(`This pack is for ${quote(named)}, and not for ${ruleset.name}.`, "ruleset");
}

/** One key for every spelling of an entry's name, the aliases of what is built in included. */
function identityOf(catalog: Catalog, name: string): string {
  return `${catalog.key}.${loosely(lookUp(catalog.builtIn, name)?.id ?? name)}`;
}

function checkEntries(catalog: Catalog, pack: Pack): void {
  const seen = new Map<string, string>();
  for (const [name, entry] of entriesIn(pack, catalog)) {
    const [path, identity] = [`${catalog.key}.${name}`, identityOf(catalog, name)];
    if (seen.has(identity)) reject(`This is "${seen.get(identity)}" again. Keep one of them.`, path);
    seen.set(identity, name);
    const refusal = orRefusal(() => {
      catalog.make({ id: idFor(name), name }, entry, lookUp(catalog.builtIn, name));
      catalog.check?.(name, entry, pack);
    });
    if (refusal instanceof LeylineError)
      throw new LeylineError(refusal.code, refusal.problem, {
        field: refusal.field ? `${path}.${refusal.field}` : path,
      });
  }
}

const checked = new WeakSet<object>();

function frozen<T>(data: T): T {
  if (typeof data === "object" && data !== null) for (const part of Object.values(Object.freeze(data))) frozen(part);
  return data;
}

/** Checks a pack as someone wrote it, and gives it as it is stored. That is frozen, so it need not be checked again. */
export function checkPack(ruleset: RuleSet, written: unknown): Pack {
  const given = asRecord(written, "A pack");
  if (checked.has(given) && given.ruleset === ruleset.id) return given as Pack;
  checkHeading(ruleset, given);
  const { $schema: _, ...content } = given;
  const { data, error } = packSchema(ruleset).safeParse(content);
  if (error?.issues[0]) throw refusalOf(error.issues[0]);
  const pack: Pack = JSON.parse(JSON.stringify({ ...data, format: packFormat, ruleset: ruleset.id }));
  for (const catalog of ruleset.catalogs ?? []) checkEntries(catalog, pack);
  checked.add(frozen(pack));
  return pack;
}

/** Refuses packs that both speak of one thing, so that their order never matters. */
export function checkTogether({ catalogs = [] }: RuleSet, packs: readonly Pack[]): void {
  if (packs.length > packLimits.packs) reject(`A table plays with at most ${packLimits.packs} packs.`);
  const owners = new Map<string, Pack>();
  for (const pack of packs) {
    for (const catalog of catalogs) {
      for (const [name] of entriesIn(pack, catalog)) {
        const other = owners.get(identityOf(catalog, name));
        if (other)
          reject(
            `The packs "${other.name}" and "${pack.name}" both have this. Take it out of one.`,
            `${catalog.key}.${name}`,
          );
        owners.set(identityOf(catalog, name), pack);
      }
    }
  }
}

/** The `packs` of an input. */
export function checkPacks(ruleset: RuleSet, given: unknown): readonly Pack[] {
  if (given === undefined) return noPacks;
  if (!Array.isArray(given)) reject(`${quote(given)} is not allowed. Use a list of packs.`, "packs");
  const packs = given.slice(0, packLimits.packs + 1).map((one) => checkPack(ruleset, one));
  if (packs.length > 1) checkTogether(ruleset, packs);
  return packs;
}
