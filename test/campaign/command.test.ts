import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, test } from "vitest";
import { playable } from "../../src/cli/campaign/play.js";
import { makeFlags } from "../../src/cli/flags.js";
import { rulesets } from "../../src/rulesets/index.js";
import { scratchFolder } from "../support/campaigns.js";
import { json, leyline, words } from "../support/command.js";

let folder;
const run = (line, options) => leyline([...(Array.isArray(line) ? line : words(line)), "--data", folder], options);
const read = (line) => json([...words(line), "--data", folder]);
const state = async (name = "demo") => (await read(`campaign show ${name}`)).state;

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

beforeEach(async () => {
  folder = scratchFolder();
  await run("campaign new demo --ruleset hedge --sample");
});

const hex = "--as mage --at guard --kind hex";

test.each([
  ["genesys", "--at guard --spell attack"],
  ["gurps", "--at guard --spell manabolt --force 5"],
  ["cortex", "--at guard --difficulty 2d8"],
  ["fate", "--difficulty 6"],
  ["megaworld", "--spell enhance-attribute --duration 10min"],
])("the %s sample casts, exports, imports and undoes", async (id, flags) => {
  await read(`campaign new run --ruleset ${id} --sample`);
  const before = await state("run");
  expect((await read(`odds ${id} --campaign run --as mage ${flags}`)).unused).toEqual([]);
  expect(await read(`cast ${id} --campaign run --as mage ${flags} --seed 1`)).toMatchObject({ result: {}, unused: [] });
  expect((await read("campaign log run")).entries).toHaveLength(2);
  await read(`campaign import ${file("run.json", (await run("campaign export run")).stdout)} --name copy`);
  expect(await state("copy")).toEqual(await state("run"));
  await read("campaign undo copy");
  expect(JSON.stringify(await state("copy"))).toBe(JSON.stringify(before));
});

test("the summary and the log read as a GM's notes", async () => {
  await run("play demo next-turn --at mage");
  await run("play demo --as mage --kind charm --dice charm=8 --dice sparks=1");
  await run(`play demo spell ${hex} --ward 6 --override --dice charm=2`);
  expect((await run("campaign show demo")).stdout.split("\n")).toEqual([
    "demo · Hedge Magic",
    "Session 1, scene 1 · round 1, Nettle's turn",
    "Turn order: guard, mage",
    "Moon: 0",
    "",
    "Characters",
    "  guard  Constable (villager) · Scorches 0/6",
    "  mage   Nettle (witch) · Scorches 0/6",
    "",
    "Effects",
    "  glow  Glow on Nettle, until the end of Nettle's next turn, or until Nettle is out.",
    "",
  ]);
  expect((await run("campaign log demo --last 1")).stdout).toBe(
    "   4  Nettle: A hex → Constable [GM override] [edited by hand] [typed dice]\n      It fizzles.\n",
  );
});

test("a preview changes nothing", async () => {
  const before = await state();
  expect((await run(`play demo ${hex} --dice charm=8 --preview`)).stdout).toMatch(
    /Scorches: 0 → \d[\s\S]*--dice sparks=\d/,
  );
  expect(await state()).toEqual(before);
});

test("at a terminal the dice are rolled and the choices are asked", async () => {
  const nearMiss = `play demo ${hex} --dice charm=5`;
  expect((await run(nearMiss, { interactive: true, typed: ["burn-candle"] })).stdout).toContain("It takes hold");
  expect((await run(`${nearMiss} --yes`, { interactive: true })).stdout).toContain("It fizzles");
  expect((await run(nearMiss, { interactive: true })).status).toBe(2);
  expect((await read("campaign log demo")).entries).toHaveLength(3);
});

test.each([
  ["campaign show dmeo", /Did you mean "demo"/],
  ["campaign new Demo --ruleset fate", /"demo" already/],
  ["campaign new other --ruleset gurbs", /Did you mean "gurps"/],
  ["campaign undo demo", /nothing to undo/],
  ["campaign log demo --last x", /--last: "x" is not allowed/],
  ["campaign import nowhere.json --name copy", /nowhere.json cannot be read/],
  ["cast fate --campaign demo --as mage", /--campaign: "demo" is a hedge campaign/],
  ["cast hedge --as mage --kind charm", /need --campaign/],
  ["play demo nxt-turn", /Did you mean "next-turn"/],
  ["play demo --as maje --kind charm", /--as: .*Did you mean "mage"/],
  ["play demo edit-character --at mage --set knack", /--set: .*ENTRY=VALUE/],
  ["odds hedge next-turn --campaign demo", /no odds/],
])("%s is refused", async (line, message) => {
  expect(await run(line)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

describe("a sheet as YAML", () => {
  const written = async () => (await run("campaign sheet demo mage --yaml")).stdout;
  const load = (text, flags = "") => run(`campaign load demo ${file("mage.yaml", text)} ${flags}`);

  test("is explained, edited and read back", async () => {
    expect(await written()).toContain("  # Talent for charms. (0 to 10)\n  knack: 2\n");
    expect((await load((await written()).replace("knack: 2", "knack: 3"))).stdout).toContain("Nettle, Knack: 2 → 3");
  });

  test.each([
    ["a byte-order mark and Windows line ends", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
    ["other letter case", (text) => text.replace("knack: 2", "KNACK: 2").replace("kind: witch", "Kind: Witch")],
    ["numbers in quotes", (text) => text.replace("knack: 2", 'knack: " +2"')],
    ["an empty entry", (text) => text.replace("pets: []", "pets:")],
  ])("with %s reads as the clean one", async (_, vary) => {
    const before = await state();
    expect((await load(vary(await written()))).status).toBe(0);
    expect(await state()).toEqual(before);
  });

  const bomb = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`).join("\n");

  test.each([
    ["a mistyped entry", (text) => text.replace("knack:", "knak:"), /mage\.yaml: sheet: .*Did you mean "knack"/],
    ["a number out of range", (text) => text.replace("sprigs: 3", "sprigs: 300"), /sheet\.herbs\.Rue\.sprigs: 300/],
    [
      "two herbs with one name",
      (text) => text.replace("    Rue:", "    rue: {}\n    Rue:"),
      /sheet\.herbs: "Rue" is there twice/,
    ],
    ["a broken limit", (text) => text.replace("knack: 2", "knack: 4"), /too high.*\n.*--override/],
    ["broken YAML", (text) => `${text}name: again\n`, /not valid YAML: .* line \d+/],
    ["a __proto__ key", (text) => text.replace("    Rue:", "    __proto__:"), /"__proto__" cannot be a name/],
    ["nothing in it", () => "", /mage\.yaml: .*name and sheet/],
    ["an alias bomb", () => `a0: &a0 [x]\n${bomb}`, /not valid YAML/],
    ["deep nesting", () => "[".repeat(100_000), /not valid YAML/],
    ["too much in it", () => "#".repeat(300_000), /over 200 kB/],
  ])("with %s is refused", async (_, vary, message) => {
    const before = await state();
    expect(await load(vary(await written()))).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
    expect(await state()).toEqual(before);
  });
});

test("a name made of control characters stays text everywhere, and survives a round trip", async () => {
  const name = "a\u001b[2J\u009b\u202eb";
  const added = await run(["play", "demo", "edit-character", "--at", "mage", "--name", name]);
  const pages = [
    "show demo",
    "log demo",
    "log demo --json",
    "sheet demo mage",
    "sheet demo mage --yaml",
    "export demo",
  ];
  const outputs = [added, ...(await Promise.all(pages.map((page) => run(`campaign ${page}`))))].map(
    ({ stdout }) => stdout,
  );
  for (const output of outputs) expect(output.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  await run(`campaign load demo ${file("mage.yaml", outputs[5])}`);
  await run(`campaign import ${file("demo.json", outputs[6])} --name copy`);
  expect([(await state()).characters.mage.name, (await state("copy")).characters.mage.name]).toEqual([name, name]);
});

test.each(rulesets)("each example in the help of a $id campaign runs", async (ruleset) => {
  for (const offer of playable(ruleset)) {
    for (const [index, example] of offer.examples.entries()) {
      // A pack is a document, which no flag takes.
      if (example.after?.some(({ input }) => input.action === "add-pack")) continue;
      const name = `${offer.id}-${index}`;
      await run(`campaign new ${name} --ruleset ${ruleset.id} --sample`);
      for (const {
        input: { action = "spell", ...input },
        ...answers
      } of example.after ?? []) {
        const earlier = playable(ruleset).find(({ id }) => id === action);
        await run(`play ${name} ${action} ${makeFlags(ruleset, earlier, { input, ...answers })} --seed 2026`);
      }
      const line = (await run(`play ${name} ${offer.id} --help`)).stdout.match(/(?<=^ {2}leyline ).*/gm)[index];
      const { status, stdout, stderr } = await run(`${line} --seed 2026`);
      expect({ line, status, stderr }).toEqual({ line, status: 0, stderr: "" });
      expect(stdout).not.toMatch(/undefined|NaN|Unused here: (?!--seed\n)/);
    }
  }
});
