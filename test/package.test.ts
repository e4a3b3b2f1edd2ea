import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { runInNewContext } from "node:vm";
import { build } from "vite";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";

const scratch = mkdtempSync(join(tmpdir(), "leyline-package-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const manabolt = [
  ..."cast gurps --spell manabolt --skill 15 --force 5 --magic 6 --will 14 --target-will 15".split(" "),
  ..."--dice cast=14 --dice resist=11 --dice damage=7 --json".split(" "),
];

async function run(cwd, command, ...args) {
  // Without the checkout's own tools on the path, a missing install step cannot hide.
  const PATH = process.env.PATH.split(":")
    .filter((folder) => !folder.includes("node_modules"))
    .join(":");
  return (await promisify(execFile)(command, args, { cwd, env: { ...process.env, PATH } })).stdout;
}

/** The working tree as a fresh clone would have it. */
function freshCopy(name) {
  const copy = join(scratch, name);
  const ignored = ["node_modules", "dist", ".git"].map((folder) => resolve(folder));
  cpSync(resolve("."), copy, { recursive: true, filter: (path) => !ignored.includes(path) });
  return copy;
}

describe("outside the checkout", { timeout: 600_000 }, () => {
  test("the start script sets up a fresh clone, whose tarball gives the command, the app and a typed library", async () => {
    const clone = freshCopy("clone");
    expect(JSON.parse(await run(clone, "node", "scripts/start.js", ...manabolt)).result.damage).toBe(27);

    const app = join(scratch, "app");
    mkdirSync(app);
    await run(clone, "npm", "pack", "--pack-destination", app);
    const [tarball] = readdirSync(app);
    writeFileSync(join(app, "package.json"), '{ "type": "module" }');
    await run(app, "npm", "install", "--no-audit", `./${tarball}`);
    expect(JSON.parse(await run(app, "node_modules/.bin/leyline", ...manabolt)).result.damage).toBe(27);

    const server = spawn(join(app, "node_modules/.bin/leyline"), ["serve", "--port", "0", "--data", app]);
    onTestFinished(() => server.kill());
    const [address] = String(await once(server.stdout, "data")).match(/http:\/\/127\.0\.0\.1:\d+\//);
    const page = await fetch(address);
    expect(await page.text()).toContain("<title>Leyline</title>");
    expect(page.headers.get("content-security-policy")).toContain("default-src 'self'");
    expect((await fetch(`${address}..%2Findex.js`)).status).toBe(404);
    const created = await run(
      app,
      "node_modules/.bin/leyline",
      ..."campaign new demo --ruleset fate --data . --json".split(" "),
    );
    expect(JSON.parse(created).state.ruleset).toBe("fate");

    const program = `
      import { cast, odds } from "leyline";
      const success: number = odds("genesys", { action: "check", pool: "gp" }).odds.success;
      const drain: number = cast("fate", { sorcery: 4, difficulty: 6 }, { dice: { roll: -1 } }).result.drain.amount;
      // @ts-expect-error: a mistyped input is caught by the compiler.
      () => odds("genesys", { action: "check", pol: "gp" });
      console.log(success, drain);`;
    writeFileSync(join(app, "main.ts"), program);
    await run(app, "node", resolve("node_modules/typescript/bin/tsc"), "--strict", "--module", "nodenext", "main.ts");
    expect(await run(app, "node", "main.js")).toBe("0.34375 3\n");
  });

  test.each(["18.20.8", "20.18.3", "21.7.3", "22.11.0"])(
    "Node %s is refused before anything is installed",
    async (version) => {
      const clone = freshCopy(version);
      const pretend = `Object.defineProperty(process.versions, "node", { value: "${version}" })`;
      const ready = run(clone, "node", "--import", `data:text/javascript,${pretend}`, "scripts/ready.js");
      await expect(ready).rejects.toMatchObject({
        code: 1,
        stderr: expect.stringContaining(`this is Node ${version}.`),
      });
      expect(readdirSync(clone)).not.toContain("node_modules");
    },
  );

  test("the library runs where there is nothing of Node's", async () => {
    const lib = { entry: "dist/index.js", formats: ["iife"], name: "leyline" };
    const [{ output }] = await build({ configFile: false, logLevel: "error", build: { lib, write: false } });
    const program = `${output[0].code}; leyline.cast("fate", { sorcery: 4, difficulty: 0 }).result.drain.amount`;
    expect(runInNewContext(program, { crypto, TextEncoder, TextDecoder })).toBe(0);
  });

  test("a global install from the git URL gives a command", async () => {
    const repository = freshCopy("repository");
    await run(repository, "git", "init");
    await run(repository, "git", "add", ".");
    await run(repository, "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "Copy");
    const prefix = join(scratch, "global");
    await run(
      scratch,
      "npm",
      "install",
      "-g",
      "--install-links",
      "--prefix",
      prefix,
      `git+${pathToFileURL(repository)}`,
    );
    expect(JSON.parse(await run(scratch, join(prefix, "bin/leyline"), ...manabolt)).result.damage).toBe(27);
  });
});
