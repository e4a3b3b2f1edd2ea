import type { Command } from "commander";
import { inert, LeylineError } from "../api/engine.js";
import { examplesText, newCommand, type Runtime } from "./runtime.js";

export function backupCommand({ terminal, data }: Runtime): Command {
  const examples = examplesText([
    ["Back up the usual data folder", "leyline backup backups/friday"],
    ["Restore that backup to a new data folder", "leyline backup restored --data backups/friday"],
  ]);
  return newCommand("backup", terminal)
    .description("Copies every campaign and shared table to a new folder. It is safe while serving.")
    .usage("DIR")
    .argument("<DIR>")
    .option("--json", "Prints one JSON document.")
    .addHelpText("after", examples)
    .action(async (destination: string, { json }: { json?: boolean }) => {
      const { backUp } = await import("../api/sqlite.js");
      const { damaged, ...backup } = backUp(data, destination);
      const { folder, campaigns, tables } = backup;
      const saved = `${campaigns.length} campaign${campaigns.length === 1 ? "" : "s"}${tables ? " and the shared tables" : ""}`;
      const done = `Backed up ${saved} to ${folder}.`;
      if (damaged.length > 0) throw new LeylineError("damaged", `${done} Left out as damaged: ${damaged.join(", ")}.`);
      terminal.out(`${json ? JSON.stringify({ backup }, null, 2) : inert(done)}\n`);
    });
}
