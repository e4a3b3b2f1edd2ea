import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

function run(command) {
  console.error(`A browser is missing. Running: ${command}`);
  spawnSync(command, { shell: true, stdio: ["ignore", 2, 2], timeout: 600_000 });
}

/** What `find` gives, after installing Debian's `packages` if it gives nothing and this process may. */
function installed(find, packages) {
  if (!find() && process.getuid?.() === 0 && onPath("apt-get"))
    run(`apt-get update && apt-get install -y --no-install-recommends ${packages}`);
  return find();
}

/** The Chromium named by LEYLINE_CHROMIUM, or one on the path, or else a newly installed one. */
export function chromiumPath() {
  const find = () =>
    process.env.LEYLINE_CHROMIUM ??
    // The shell draws no window, which makes the tests a quarter quicker.
    onPath("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable") ??
    [chromium.executablePath()].find(existsSync);
  if (!installed(find, "chromium-headless-shell")) run("npx playwright install chromium --no-shell");
  const path = find();
  if (path && existsSync(path)) return path;
  throw new Error("The browser tests need Chromium. Install it, or name its executable in LEYLINE_CHROMIUM.");
}

export function firefoxPath() {
  return installed(() => process.env.LEYLINE_FIREFOX ?? onPath("firefox-esr", "firefox"), "firefox-esr");
}

/** WebKitGTK's driver. Its browser needs a display, which `xvfb-run` provides. */
export function webKitDriverPath() {
  return installed(() => onPath("xvfb-run") && onPath("WebKitWebDriver"), "webkit2gtk-driver xvfb xauth");
}
