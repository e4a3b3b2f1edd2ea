import { Document } from "yaml";
import { loosely } from "../dice/index.js";
import { LeylineError, lookUp, orRefusal, reject } from "../engine/basics/index.js";
import type { CampaignState } from "../engine/campaigns/index.js";
import { isRecord } from "../engine/fields/index.js";
import { checkPack } from "../engine/library/pack-check.js";
import { type Catalog, type Pack, packLimits } from "../engine/packs/packs.js";
import type { RuleSet } from "../engine/ruleset.js";
import { yamlText } from "../files/yaml-text.js";

/** A pack as YAML, its entries in the order that they are documented in. */
export function makePackFile(ruleset: RuleSet, pack: Pack): string {
  return yamlText(new Document(checkPack(ruleset, { ...pack })));
}

function saysSomething(value: unknown): boolean {
  return Array.isArray(value) || isRecord(value)
    ? Object.keys(value).length > 0
    : value !== false && value !== undefined;
}

function ownEntries(catalog: Catalog, { characters }: CampaignState, notes: string[]): Map<string, [string, object]> {
  const found = new Map<string, [string, object]>();
  for (const character of Object.values(characters)) {
    for (const [name, written] of Object.entries(catalog.onSheet?.(character.sheet as never) ?? {})) {
      // What is not said of a change would come from the built-in entry, so there even a "no" matters.
      const said = Object.entries(written).filter(([, value]) => saysSomething(value) || lookUp(catalog.builtIn, name));
      const entry = Object.fromEntries(said);
      const earlier = found.get(loosely(name));
      if (!earlier) found.set(loosely(name), [name, entry]);
      else if (JSON.stringify(earlier[1]) !== JSON.stringify(entry))
        notes.push(`${character.name}'s ${name} is left out, as it differs from another of that name.`);
    }
  }
  if (found.size > packLimits.entries)
    reject(`The sheets have over ${packLimits.entries} ${catalog.key}, the most for a pack.`);
  return found;
}

/** What a table has written on its sheets, and the switches that it plays with, as a pack. */
export function customPack(ruleset: RuleSet, state: CampaignState, name: string): { pack: Pack; notes: string[] } {
  const notes: string[] = [];
  const sections = new Map((ruleset.catalogs ?? []).map((catalog) => [catalog.key, ownEntries(catalog, state, notes)]));
  const switches = state.switches.length > 0 ? state.switches : undefined;
  for (;;) {
    const filled = [...sections].filter(([, entries]) => entries.size > 0);
    if (filled.length === 0 && !switches) reject("No sheet here has custom content, and no switch is on.");
    const content = Object.fromEntries(filled.map(([key, entries]) => [key, Object.fromEntries(entries.values())]));
    const pack = orRefusal(() => checkPack(ruleset, { name, switches, ...content }));
    if (!(pack instanceof LeylineError)) return { pack, notes };
    // An entry can lean on something that stays behind, such as a spell from another pack.
    const [faulty] = filled.flatMap(([key, entries]) =>
      [...entries]
        .filter(([, [named]]) => `${pack.field}.`.startsWith(`${key}.${named}.`))
        .map(([id, [named]]) => ({ entries, id, named })),
    );
    if (!faulty) throw pack;
    faulty.entries.delete(faulty.id);
    notes.push(`${faulty.named} is left out. ${pack.problem}`);
  }
}
