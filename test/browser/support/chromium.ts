import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

function find() {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find(existsSync);
}

function install(command) {
  console.error(`No Chromium was found. Running: ${command}`);
  spawnSync(command, { shell: true, stdio: ["ignore", 2, 2], timeout: 600_000 });
  return find();
}

/** The Chromium named by LEYLINE_CHROMIUM, or one on the path, or else a newly installed one. */
export function chromiumPath() {
  const canUseApt = process.getuid?.() === 0 && existsSync("/usr/bin/apt-get");
  const path =
    process.env.LEYLINE_CHROMIUM ??
    find() ??
    (canUseApt ? install("apt-get update && apt-get install -y chromium") : undefined) ??
    install("npx playwright install chromium --no-shell");
  if (path && existsSync(path)) return path;
  throw new Error("The browser tests need Chromium. Install it, or name its executable in LEYLINE_CHROMIUM.");
}
