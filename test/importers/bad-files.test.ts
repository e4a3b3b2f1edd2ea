import fc from "fast-check";
import { expect, test } from "vitest";
import { orRefusal } from "../../src/engine/basics/errors.js";
import { importCharacter, LeylineError } from "../../src/index.js";
import { attributes, chummerFile, foundryFile, gcsFile } from "./files.js";

const samples = [
  ["gurps", gcsFile()],
  ["genesys", foundryFile()],
  ["cortex", chummerFile()],
];

const attempt = (text, ruleset, fileName = "hero.file") =>
  orRefusal(() => importCharacter(text, { ruleset, fileName }));

test.each(samples)(
  "a file for %s reads the same however it was saved, and brings no player or portrait",
  (ruleset, text) => {
    const clean = importCharacter(text, { ruleset });
    for (const saved of [`\ufeff${text}`, text.replaceAll("\n", "\r\n"), text.normalize("NFD"), `\n\n${text}\n`]) {
      expect(importCharacter(saved, { ruleset })).toEqual(clean);
    }
    expect(JSON.stringify(clean)).not.toMatch(/Secret Player|U2VjcmV0/);
  },
);

const entities = '<!DOCTYPE character [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]>\n<character>&b;</character>';

test.each(
  [
    ["GCS version 1", gcsFile({ version: 1 }), "gurps", /version 1.*GCS 4\.37/],
    ["a later GCS", gcsFile({ version: 6 }), "gurps", /version 6.*Update Leyline/],
    ["GCS as XML", "<character><profile/></character>", "gurps", /GCS that saved XML/],
    ["GCS for another game", gcsFile(), "fate", /Fate Core does not take.*into gurps/],
    ["Chummer for MegaWorld", chummerFile(), "megaworld", /genesys, gurps, cortex, or fate/],
    ["another edition", chummerFile({ gameedition: "SR4" }), "fate", /SR4/],
    ["a vehicle", foundryFile({ type: "vehicle" }), "genesys", /"vehicle".*a rival/],
    ["another Foundry system", foundryFile({ _stats: { systemId: "dnd5e" } }), "genesys", /"dnd5e"/],
    [
      "a word for a number",
      gcsFile({ skills: [{ name: "A", calc: { level: "high" } }] }),
      "gurps",
      /"high" at skills\[0\]\.calc\.level/,
    ],
    ["a word in XML", chummerFile({ attributes: attributes({ AGI: "x" }) }), "fate", /attribute\[2\]\/totalvalue/],
    ["a missing number", foundryFile({ system: { wounds: {} } }), "genesys", /no system\.wounds\.max/],
    ["broken JSON", '{\n"version": 5,\n}', "gurps", /not valid JSON.*line 3/],
    ["cut-off XML", "<character>\n<name>A", "fate", /is cut off/],
    ["broken XML", "<character>\n<name>A</character>", "fate", /not valid XML.*line 2/],
    ["a web page", "<!DOCTYPE html><html><br></html>", "fate", /is a web page/],
    ["entities", entities, "fate", /not valid XML.*&b;/],
    ["deep JSON", `{"a":${"[".repeat(1e5)}${"]".repeat(1e5)}}`, "gurps", /nested over 100/],
    ["deep XML", `${"<a>".repeat(200)}${"</a>".repeat(200)}`, "fate", /nested over 100/],
    ["XML too deep to parse", "<a>".repeat(1e5), "fate", /nested over 100/],
    ["a heap of elements", `<a>${"<b/>".repeat(750_000)}</a>`, "fate", /over 750,000 XML elements/],
    ["a heap of values", `{"a":[${"{},".repeat(750_000)}0]}`, "gurps", /over 1,500,000 JSON values/],
    ["a huge file", " ".repeat(21 * 2 ** 20), "fate", /over 20 MB/],
    ["an empty file", "\n", "fate", /is empty/],
    ["any other text", "Dear diary", "fate", /not a kind of file.*Chummer5/],
  ].map(([about, ...rest]) => ({ about, rest })),
)("$about is refused by name", ({ rest: [text, ruleset, problem] }) => {
  expect(attempt(text, ruleset)).toMatchObject({ code: "bad-file", message: expect.stringMatching(problem) });
  expect(attempt(text, ruleset).message).toMatch(/^hero\.file /);
});

test("a large portrait with Windows line ends is passed over", () => {
  const text = chummerFile({ mugshots: { mugshot: `${"QUJD".repeat(19)}\r\n`.repeat(100_000) } });
  expect(attempt(text, "fate")).toEqual(attempt(chummerFile(), "fate"));
});

test("a compressed Chummer file is refused with what to do", () => {
  expect(attempt("]", "fate", "hero.CHUM5LZ").message).toMatch(/compressed.*Save As/);
});

test("a __proto__ key is an entry like any other", () => {
  const text = gcsFile().replace(
    '"profile": {',
    '"__proto__": { "polluted": 1 }, "profile": { "__proto__": { "name": "X" },',
  );
  expect(attempt(text, "gurps")).toEqual(attempt(gcsFile(), "gurps"));
  expect({}.polluted).toBeUndefined();
});

test.each(samples)("with any one value replaced, a file for %s is read or refused as a bad file", (ruleset, text) => {
  const isXml = text.startsWith("<");
  const places = [...text.matchAll(isXml ? /(?<=>)[^<\n]+(?=<)/g : /(?<=": )("[^"]*"|\d+)/g)];
  const odd = fc.constantFrom(null, -7, 1e30, 2.5, "", "-", "__proto__", "constructor", "y".repeat(300), [], {}, true);
  fc.assert(
    fc.property(fc.constantFrom(...places), odd, ({ 0: old, index }, value) => {
      const result = attempt(
        text.slice(0, index) + (isXml ? String(value) : JSON.stringify(value)) + text.slice(index + old.length),
        ruleset,
      );
      expect(result instanceof LeylineError ? result.code : "bad-file").toBe("bad-file");
    }),
    { seed: 1, numRuns: 400 },
  );
});
