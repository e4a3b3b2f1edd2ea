import { runCommand } from "../../src/cli/run.js";
import { rulesets } from "../../src/rulesets/index.js";
import { toy } from "./toy.js";

/** Splits a command line as a shell would, for single quotes only. */
export function words(line) {
  return (line.match(/(?:[^\s'\\]+|'[^']*'|\\')+/g) ?? []).map((word) =>
    word.replace(/'([^']*)'|\\(')/g, (_, quoted, escaped) => quoted ?? escaped),
  );
}

/** Runs the command in this process, with the toy rule set registered beside the real ones. */
export async function leyline(line, { typed = [], colors = false, columns = 100, interactive = false } = {}) {
  const output = { stdout: "", stderr: "" };
  const lines = [...typed];
  const args = Array.isArray(line) ? line : words(line);
  if (/^(campaign|play) |--campaign/.test(args.join(" ")) && !args.includes("--data")) {
    throw new Error("Without --data, this would use the campaigns of whoever runs the tests.");
  }
  const status = await runCommand(args, [...rulesets, toy], {
    colors,
    columns,
    out: (text) => {
      output.stdout += text;
    },
    error: (text) => {
      output.stderr += text;
    },
    interactive,
    pour: async (pieces) => {
      for await (const piece of pieces) output.stdout += piece;
    },
    readLine: async () => lines.shift(),
    close: () => {},
  });
  return { status, ...output };
}

export async function json(line) {
  const { status, stdout, stderr } = await leyline([...(Array.isArray(line) ? line : words(line)), "--json"]);
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}
