import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { chunkSize, decodeFile } from "../../src/files/text.js";
import { rulesets } from "../../src/rulesets/index.js";
import { readFile } from "../../src/web/import/read-file.js";
import { scratchFolder } from "../support/campaigns.js";
import { leyline } from "../support/command.js";
import { chummerFile, gcsFile } from "./files.js";

const gurps = rulesets.find(({ id }) => id === "gurps");
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const encodings = {
  "UTF-8 with a mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16": utf16,
  "big-endian UTF-16": (text) => utf16(text).swap16(),
  ANSI: (text) => Buffer.from(text.replaceAll("’", "\x92"), "latin1"),
};

async function setUp() {
  const folder = scratchFolder();
  const run = (line) => leyline(`${line} --data ${join(folder, "data")}`);
  await run("campaign new demo --ruleset gurps --sample");
  function file(name, content) {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  }
  return { folder, run, file };
}

async function decode(bytes, size) {
  async function* pieces() {
    for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
  }
  let text = "";
  for await (const piece of decodeFile("file", pieces())) text += piece;
  return text;
}

describe("bytes become text", () => {
  const prose = "The spells that the mages of the north are said to have in their keeping, and that the rest want.\n";

  test.each(["", "é", "’", "🜂", "Жук", "火", "\u0007"])("UTF-8 with %j in it is never misread", async (odd) => {
    for (const text of [odd, prose + odd, odd + prose, prose.repeat(99) + odd + prose.repeat(99) + odd]) {
      for (const size of [7, prose.length + 1, prose.length * 99 + 1, 65_536])
        expect(await decode(Buffer.from(text), size)).toBe(text);
    }
  });

  test.each(Object.entries(encodings))("%s is known even if its first accent comes late", async (_, encode) => {
    const text = `${prose.repeat(1000)}Zoë’s café`;
    expect(await decode(encode(text), chunkSize)).toBe(text);
  });

  test("a long file is passed on as it is read", async () => {
    let read = 0;
    async function* endless() {
      for (;;) yield Buffer.from(++read === 3 ? "é" : prose.repeat(100));
    }
    let taken = 0;
    for await (const _ of decodeFile("file", endless())) if (++taken === 10) break;
    expect(read).toBeLessThan(12);
  });

  test("a file that changes its encoding halfway is refused", async () => {
    const mixed = Buffer.concat([Buffer.from(`é${prose.repeat(99)}`), encodings.ANSI("café au lait")]);
    await expect(decode(mixed, 999)).rejects.toThrow("mixes encodings");
  });
});

test.each(Object.entries(encodings))("every kind of file reads in %s as in UTF-8", async (_, encode) => {
  const { run, file } = await setUp();
  const name = "Zoë’s éclair";
  await run(`play demo edit-character --at mage --name '${name}'`);
  const [sheet, whole] = [await run("campaign sheet demo mage --yaml"), await run("campaign export demo")];
  const list = `Name,Type,Drain code\r\n${name},mana,(F/2)M\r\n`;
  const kinds = [
    ["list.csv", list, "import FILE --ruleset gurps"],
    ["list.txt", list.replaceAll(",", "\t"), "import FILE --ruleset gurps"],
    ["pack.yaml", `ruleset: gurps\nname: ${name}\nspells: {Sleep: {type: mana}}\n`, "import FILE --ruleset gurps"],
    ["hero.gcs", gcsFile({ profile: { name } }), "import FILE --ruleset gurps"],
    ["hero.chum5", chummerFile({ alias: name }), "import FILE --ruleset gurps"],
    ["mage.yaml", sheet.stdout.replace(/^#.*|^ +#.*/gm, ""), "campaign load demo FILE"],
  ];
  for (const [fileName, text, line] of kinds) {
    const clean = await run(line.replace("FILE", file(fileName, text)));
    expect(clean.stdout).toContain(name);
    expect(await run(line.replace("FILE", file(fileName, encode(text))))).toEqual(clean);
  }
  const escaped = whole.stdout.replace(
    /[^\0-\xff’]/g,
    (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  await run(`campaign import ${file("demo.json", encode(escaped))} --name copy`);
  expect(await run("campaign export copy")).toEqual(whole);
  const picked = await readFile(new File([encode(gcsFile({ profile: { name } }))], "hero.gcs"), gurps);
  expect(picked.imported.character.name).toBe(name);
});

test("a pack pasted from a chat reads without its code fence", async () => {
  const { run, file } = await setUp();
  const read = (text) => run(`import ${file("house.txt", text)} --ruleset gurps`);
  const pack = "ruleset: gurps\nname: House rules\n";
  expect((await read(pack)).stdout).toContain("House rules");
  expect(await read(`\`\`\`yaml\r\n${pack}\`\`\`\r\n`)).toEqual(await read(pack));
});

describe("a wrong file is named for what it is", () => {
  const readers = {
    character: "import FILE --ruleset gurps",
    pack: "odds gurps --pack FILE",
    sheet: "campaign load demo FILE",
    export: "campaign import FILE --name copy",
  };
  const binary = (start) => Buffer.from(`${start}\0\0\x01\x99`, "latin1");

  test.each([
    ["spells.xlsx", binary("PK\x03\x04"), /is a workbook.*CSV/],
    ["spells.csv", binary("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"), /is a workbook.*CSV/],
    ["hero.zip", binary("PK\x03\x04"), /is an archive\. Unpack/],
    ["hero.pdf", "%PDF-1.7\n", /is a PDF.*GCS/],
    ["hero.jpg", binary("\xff\xd8\xff\xe0\0\x10JFIF\0\x01"), /is a picture/],
    ["hero.heic", binary("\0\0\0\x18ftypheic"), /is a picture/],
    ["hero.chum5lz", binary("]"), /compressed.*Save As/],
    ["hero.bin", binary("some program"), /is not a text file/],
  ])("%s, wherever it is given", async (name, content, problem) => {
    const { run, file } = await setUp();
    for (const line of Object.values(readers)) {
      expect(await run(line.replace("FILE", file(name, content)))).toEqual({
        status: 2,
        stdout: "",
        stderr: expect.stringMatching(problem),
      });
    }
    await expect(readFile(new File([content], name), gurps)).rejects.toThrow(problem);
  });

  test("one that belongs to another command leads there, and one that is cut off says so", async () => {
    const { run, file } = await setUp();
    const pack = JSON.stringify({ ruleset: "gurps", name: "House rules" });
    const whole = (await run("campaign export demo")).stdout;
    const files = [
      [whole, ["export"], /is a campaign export.*campaign import/],
      [(await run("campaign sheet demo mage --json")).stdout, ["sheet"], /is a character's sheet.*campaign load/],
      [gcsFile(), ["character"], /from another program.*leyline import/],
      [chummerFile(), ["character"], /from another program.*leyline import/],
      [pack, ["pack", "character"], /is a homebrew pack.*leyline import/],
    ];
    for (const [text, takers, problem] of files) {
      for (const [kind, line] of Object.entries(readers)) {
        const isTaken = takers.includes(kind);
        const { stderr } = await run(line.replace("FILE", file("a.json", isTaken ? text.slice(0, -9) : text)));
        expect(stderr).toMatch(isTaken ? /cut off before its end/ : problem);
      }
    }
    await expect(readFile(new File([whole], "a.json"), gurps)).rejects.toThrow("Open it with “Import a campaign”");
    await expect(readFile(new File([pack], "a.json"), gurps)).rejects.toThrow("Settings → Homebrew");
    expect((await run(`campaign load demo ${file("a.yaml", "name: Ash\nsheet:\n  st: 9\n  dx")}`)).stderr).toContain(
      "cut off",
    );
  });

  test.each(rulesets.filter((one) => one !== gurps))("a sheet of $name", async ({ id, name }) => {
    const { run, file } = await setUp();
    await run(`campaign new other --ruleset ${id} --sample`);
    for (const character of ["mage", "guard"]) {
      const { stdout } = await run(`campaign sheet other ${character} --yaml`);
      const problem = `is a ${name} sheet, and this campaign plays GURPS`;
      expect((await run(`campaign load demo ${file("a.yaml", stdout)}`)).stderr).toContain(problem);
      await expect(readFile(new File([stdout], "a.yaml"), gurps)).rejects.toThrow(problem);
    }
  });

  test("a sheet of a game that Leyline does not know", async () => {
    const file = new File([JSON.stringify({ name: "Bo", class: "Bard", level: 3 })], "bo.json");
    await expect(readFile(file, gurps)).rejects.toThrow("is not a Leyline sheet");
  });
});

test("--output writes what would be printed, and a failure keeps the file that was there", async () => {
  const { folder, run, file } = await setUp();
  const path = file("out", "earlier");
  expect((await run(`campaign export nowhere --output ${path}`)).status).toBe(2);
  expect([readFileSync(path, "utf8"), readdirSync(folder)]).toEqual(["earlier", ["data", "out"]]);
  await run("import packs/gurps-spells.csv --campaign demo --name Grimoire");
  for (const line of ["campaign export demo", "campaign sheet demo mage --yaml", "pack export demo Grimoire --csv"]) {
    expect(await run(`${line} --output ${path}`)).toEqual({ status: 0, stdout: "", stderr: "" });
    expect(readFileSync(path, "utf8")).toBe((await run(line)).stdout);
  }
  expect((await run(`campaign export demo --output ${folder}/no/where`)).stderr).toContain("folder does not exist");
  expect((await run(`campaign export demo --output ${folder}`)).stderr).toContain("it is a folder");
});
