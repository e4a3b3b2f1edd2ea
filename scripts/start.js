// The command in a clone, which it first makes ready. By itself it serves the app.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const clone = fileURLToPath(new URL("..", import.meta.url));
const { status } = spawnSync(process.execPath, ["scripts/ready.js"], { cwd: clone, stdio: ["ignore", 2, 2] });
if (status === 0) {
  if (process.argv.length === 2) process.argv.push("serve");
  import("../dist/bin/leyline.js");
} else process.exitCode = 1;
