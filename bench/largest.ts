import { spawnSync } from "node:child_process";
import { median, ms, type Row } from "./measure.js";

const repeated = (count: number, words: string): string => new Array(count).fill(words).join(" ");

const genesys = `genesys check --pool ${"ygbrpk".repeat(24)}`;
const cortex = "cortex --pool 4d12,3d10,3d8,3d6,3d4 --magic d8 --difficulty 4d12,3d10,3d8,3d6,3d4";
const megaworld =
  "megaworld ritual --spell fireball --range 10m --area 2m --power 10 --skill 3 " +
  `--switch resisted-spells --target-power 30 ${repeated(49, "--helper 10:1:0")}`;

const largest: Record<string, string> = {
  "Genesys, 24 of each die": genesys,
  "Genesys, 24 of each die, `--exact`": `${genesys} --exact`,
  "GURPS, 40 targets and 10 defenders":
    "gurps --spell manaball --skill 30 --force 6 --magic 6 --will 14 --fatigue 100 --karma-on cast --karma-on damage " +
    `--karma-on drain ${repeated(40, "--target will=14,ht=12")} ${repeated(10, "--defender skill=16")}`,
  "Cortex, 16 dice against 16": cortex,
  "Cortex, 16 dice against 16, with a plot point": `${cortex} --plot-points 1`,
  "Fate, whose pool is always four dice": "fate --sorcery 4 --difficulty 5",
  "MegaWorld, 500 dice against 30": megaworld,
  "MegaWorld, 500 dice against 30, `--exact`": `${megaworld} --exact`,
};

const reportPeak = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

export function runWhole(words: readonly string[]): { milliseconds: number; megabytes: number } {
  const start = performance.now();
  const args = ["--import", reportPeak, "dist/bin/leyline.js", ...words];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  if (status !== 0) throw new Error(`leyline ${words.join(" ")} failed: ${stderr}`);
  return { milliseconds: performance.now() - start, megabytes: Number(stderr.trim().split("\n").at(-1)) / 1024 };
}

export function largestPools(): Row[] {
  return Object.entries(largest).map(([name, words]) => {
    const runs = Array.from({ length: 5 }, () => runWhole(["odds", ...words.split(" ")]));
    const taken = median(runs.map(({ milliseconds }) => milliseconds));
    const peak = Math.max(...runs.map(({ megabytes }) => megabytes));
    return {
      workload: `A whole \`leyline odds\`: ${name}`,
      measured: `${ms(taken)}; peak ${Math.round(peak)} MB`,
      target: "1 s; 200 MB",
      met: taken < 1000 && peak < 200,
    };
  });
}
