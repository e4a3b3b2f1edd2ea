import { readFileSync } from "node:fs";
import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { packSchema } from "../../scripts/pack-schema.js";
import { checkPack } from "../../src/engine/library/pack-check.js";
import { needPack } from "../../src/packs/read.js";
import { makeSpellList } from "../../src/packs/spell-list.js";
import { makePackFile } from "../../src/packs/write.js";
import { gurps } from "../../src/rulesets/gurps/index.js";
import { rulesets } from "../../src/rulesets/index.js";
import { megaworld } from "../../src/rulesets/megaworld/index.js";
import { examplePack } from "./examples.js";

const read = (fileName, text, ruleset = gurps) => needPack(text, { ruleset, fileName });

describe("the JSON Schema", () => {
  const published = readFileSync("packs/pack.schema.json", "utf8");
  const schema = z.fromJSONSchema(JSON.parse(published));

  test("is what `npm run docs` writes", () => expect(published).toBe(packSchema(rulesets)));

  test.each(rulesets)("takes the $id example, and not with a stray entry", ({ id }) => {
    expect(schema.safeParse(examplePack(id)).error).toBeUndefined();
    expect(schema.safeParse({ ...examplePack(id), stray: 1 }).success).toBe(false);
  });
});

describe("a pack's file", () => {
  const clean = readFileSync("packs/gurps.yaml", "utf8");

  test.each(rulesets)("for $id reads back as it is written", (ruleset) => {
    const pack = checkPack(ruleset, examplePack(ruleset.id));
    expect(read("p.yaml", makePackFile(ruleset, pack), ruleset).pack).toEqual(pack);
  });

  test.each([
    ["a byte-order mark and Windows line ends", `\ufeff${clean.replaceAll("\n", "\r\n")}`],
    ["old Mac line ends and no-break spaces", clean.replaceAll("\n", "\r").replaceAll(" ", "\u00a0")],
    ["other spellings", clean.replaceAll("drainCode", "Drain code").replace("mana", "MANA").replaceAll("true", "yes")],
    ["JSON with tabs", JSON.stringify({ $schema: "pack.schema.json", ...examplePack("gurps") }, null, "\t")],
    ["19 MB of comment", `${clean}#${"x".repeat(19_000_000)}`],
  ])("with %s reads as the clean one", (_, text) => {
    expect(read("p.yaml", text)).toEqual(read("p.yaml", clean));
  });

  const bomb = Array.from({ length: 9 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`).join("\n");
  test.each([
    ["a newer format", clean.replace("format: 1", "format: 2\nrunes: {}"), /line 2: format: .*Update Leyline/],
    ["another rule set", clean.replace("gurps", "fate"), /line 3: ruleset: This pack is for "fate"/],
    ["a bad value", clean.replace("(F/2)M", "half"), /line 15: spells.Sea Fog.drainCode: .*Write it as/],
    ["a mistyped entry", clean.replace("stun:", "stnu:"), /line 8: spells.Stunbolt: .*Did you mean "stun"/],
    [
      "a new spell without a type",
      clean.replace("    type: mana\n", ""),
      /line 8: spells.Stunbolt.type: This is needed/,
    ],
    ["a name twice", clean.replace("Sea Fog", "Stunbolt"), /line 13: "Stunbolt" is there twice/],
    ["a name twice in JSON", '{"spells": {"Ram": {},\n"Ram": {}}}', /line 2: "Ram" is there twice/],
    ["two spellings of a name", clean.replace("Sea Fog", "stun bolt"), /spells: "stun bolt" is there twice/],
    ["an unquoted bracket", clean.replace('"[(F/2)+2]D"', "[(F/2)+2]D"), /line 20: .*put quotes around/],
    ["a __proto__ name", clean.replace("Sea Fog", "__proto__"), /cannot be a name/],
    ["a __proto__ entry", `${clean}__proto__: { polluted: 1 }`, /no entry "__proto__"/],
    ["an alias bomb", `${clean}a0: &a0 [x]\n${bomb}`, /aliases that multiply/],
    ["an alias of itself", "spells: &all { Ram: *all }", /spells.Ram: .*no entry "Ram"/],
    ["deep nesting", `spells: ${"[".repeat(1_000_000)}`, /line 1: This is nested over 100 levels/],
    ["too many parts", `spells: [${"1,".repeat(300_000)}]`, /far more in it/],
    ["one vast text", `name: "${"ab".repeat(1_600_000)}"`, /far more in it/],
    ["a heap of escapes", `name: "${"\\q".repeat(200_001)}"`, /over 200,000 backslashes/],
    ["a heap of lines", "\r".repeat(2_000_001), /over 2,000,000 lines/],
    ["over 20 MB", "#".repeat(21 * 1024 * 1024), /over 20 MB/],
    ["two documents", `${clean}---\n${clean}`, /second document/],
    ["nothing in it", "", /is not a pack/],
  ])("with %s is refused", (_, text, message) => {
    expect(() => read("p.yaml", text)).toThrow(message);
    expect(Object.prototype).not.toHaveProperty("polluted");
  });
});

describe("a spell list", () => {
  const clean = "Name,Type,Drain code,Area\nStunball,mana,[(F/2)-1]D,yes\nLumière,physical,(F/2)M,\n";
  const { pack } = read("list.csv", clean);

  test("becomes a pack named for its file", () => {
    expect(pack).toEqual({
      format: 1,
      ruleset: "gurps",
      name: "list",
      spells: {
        Stunball: { type: "mana", drainCode: "[(F/2)−1]D", area: true },
        Lumière: { type: "physical", drainCode: "(F/2)M" },
      },
    });
  });

  test.each([
    ["semicolons", clean.replaceAll(",", ";")],
    ["tabs", clean.replaceAll(",", "\t")],
    ["Excel's note of the separator", `sep=|\n${clean.replaceAll(",", "|")}`],
    ["a byte-order mark and Windows line ends", `\ufeff${clean.replaceAll("\n", "\r\n")}`],
    ["empty rows and an empty column", `\n,,,\n${clean.replace(/^(?=.)/gm, ",").replace("\n", "\n\n,,,,\n")}`],
    ["other headings and case", clean.replace(/^.*/, "SPELL, type ,Drain,Area?").replace("mana", "MANA")],
    ["initials, ticks and dashes", clean.replace("mana", "M").replace("yes", "x").replace("M,\n", "M,–\n")],
    ["accents as a Mac writes them", clean.normalize("NFD")],
  ])("with %s reads as the clean one", (_, text) => {
    expect(read("list.csv", text)).toEqual({ format: "csv", pack, notes: [] });
  });

  test("says which titles and columns it leaves out", () => {
    const text = `Our spells; all of them\n${clean.replace("Area\n", "Area,Page\nCombat\n")}`;
    expect(read("list.csv", text)).toMatchObject({
      pack,
      notes: [/"Page"/, /Row 1, "Our spells/, /Row 3, "Combat"/].map((note) => expect.stringMatching(note)),
    });
  });

  test.each([
    ["a bad drain code", clean.replace("(F/2)M", "F2"), /list.csv, row 3 \(Lumière\), Drain code: "F2" is not/],
    ["a missing type", clean.replace("mana", ""), /row 2 \(Stunball\), Type: This is needed/],
    ["a name twice", clean.replace("Lumière", "stun ball"), /row 3: "stun ball" is in row 2 too/],
    ["no name", clean.replace("Lumière", ""), /row 3: It has no name/],
    ["a stray separator", clean.replace("yes", "yes,no"), /row 2: It has more cells than the header/],
    ["an open quote", clean.replace("mana", '"mana'), /row 2: A quotation mark/],
    ["a column twice", clean.replace("Area", "Drain"), /row 1: Two columns are "Drain code"/],
    ["no header", clean.replace(/^.*\n/, ""), /has no header.*Name, Type, Drain code/],
    [
      "501 spells",
      `${clean}${Array.from({ length: 499 }, (_, n) => `S${n},mana,(F/2)L`).join("\n")}`,
      /row 502: A pack holds 500/,
    ],
  ])("with %s is refused", (_, text, message) => {
    expect(() => read("list.csv", text)).toThrow(message);
  });

  test("reads back as it is written, and no text in it can become a formula", () => {
    const text = fc
      .array(fc.constantFrom(..."=+-@'\",;|é a1"), { minLength: 1, maxLength: 6 })
      .map((letters) => letters.join("").trim());
    const spells = fc.record({
      name: text.map((name) => `${name}z`),
      about: text.filter(Boolean),
      buys: fc.subarray(["range", "area"], { minLength: 1 }),
    });
    fc.assert(
      fc.property(spells, ({ name, ...entry }) => {
        const written = checkPack(megaworld, {
          name: "list",
          spells: { [name]: { sphere: "flow", quotient: 2, damaging: false, ...entry } },
        });
        const csv = makeSpellList(megaworld, written);
        expect(read("list.csv", csv, megaworld).pack).toEqual(written);
        expect(
          Papa.parse(csv, { delimiter: "," })
            .data.flat()
            .filter((cell) => /^[=+\-@]/.test(cell)),
        ).toEqual([]);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
