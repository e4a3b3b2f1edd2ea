// Installs and builds whatever is missing or stale. It is plain JavaScript because it runs before anything is
// installed, and without newer syntax, so that an old Node gets as far as being told so.
import "./check-node.js";
import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const changedAt = (path) => (existsSync(path) ? statSync(path).mtimeMs : -1);

function run(command, args, options) {
  // Standard output is kept for the command that follows, whose JSON may be piped.
  const { status, error } = spawnSync(command, args, { stdio: ["ignore", 2, 2], ...options });
  if (error) throw error;
  if (status !== 0) process.exit(status || 1);
}

function install() {
  const installedAt = changedAt("node_modules/.package-lock.json");
  if (installedAt >= changedAt("package-lock.json") && changedAt("node_modules/typescript") > 0) return;
  console.error("Installing dependencies…");
  // A global install from a git URL runs this with its own prefix and without the dev dependencies.
  run("npm ci --global=false --prefix . --include=dev --ignore-scripts --no-audit --no-fund", [], { shell: true });
}

function build() {
  const stamp = "dist/.built";
  const sources = readdirSync("src", { recursive: true }).map((name) => join("src", name));
  const inputs = [...sources, "src", "tsconfig.json", "rolldown.config.js", "vite.config.ts", "package-lock.json"];
  const builtAt = changedAt(stamp);
  if (!process.argv.includes("--rebuild") && inputs.every((path) => changedAt(path) <= builtAt)) return;
  console.error("Building…");
  rmSync("dist", { recursive: true, force: true });
  // Checking the types would double the wait, and `npm run check` does that.
  run(process.execPath, ["node_modules/typescript/bin/tsc", "--noCheck"]);
  run(process.execPath, ["node_modules/rolldown/bin/cli.mjs", "--config"], { stdio: ["ignore", "ignore", 2] });
  run(process.execPath, ["node_modules/vite/bin/vite.js", "build", "--logLevel", "warn"]);
  rmSync("dist/cli", { recursive: true });
  chmodSync("dist/bin/leyline.js", 0o755);
  writeFileSync(stamp, "");
}

install();
if (!process.argv.includes("--install-only")) build();
