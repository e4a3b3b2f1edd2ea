import { type Command, Option } from "commander";
import { count, inert, LeylineError } from "../api/engine.js";
import { examplesText, jsonFlag, newCommand, type Runtime } from "./runtime.js";

// What these commands do is loaded only when one runs, to keep the server and SQLite out of a plain cast's start-up time.

/** Fixed, because a browser keeps its campaigns by address. */
const usualPort = "5395";

const serveHelp = `
Tables are kept with the campaigns, in the platform's folder for application data or the one named by --data DIR.
The host's key is new at each start, unless LEYLINE_HOST_KEY sets it.
With a bot's token in LEYLINE_DISCORD_TOKEN, the tables can be played in Discord too.`;

export function serveCommand(runtime: Runtime): Command {
  const examples = examplesText([
    ["On this computer alone", "leyline serve"],
    ["For the phones on this network", "leyline serve --lan"],
    ["Behind a reverse proxy", "leyline serve --public-url https://leyline.example"],
  ]);
  return newCommand("serve", runtime.terminal)
    .description("Serves the web app and shared tables.")
    .usage("[--lan] [--port N]")
    .addOption(new Option("--lan", "Lets other devices on this network in.").conflicts("host"))
    .option("--port <N>", "The port. Browsers keep campaigns by address, so stay with one.", usualPort)
    .option("--host <ADDRESS>", "The address to listen on.", "127.0.0.1")
    .option("--public-url <URL>", "The address that people use, where a reverse proxy stands in front.")
    .addHelpText("after", `${examples}\n${serveHelp}`)
    .action(async (flags) => (await import("./serve.js")).serve(runtime, flags));
}

export function backupCommand({ terminal, data }: Runtime): Command {
  const examples = examplesText([
    ["Back up the usual data folder", "leyline backup backups/friday"],
    ["Restore that backup to a new data folder", "leyline backup restored --data backups/friday"],
  ]);
  return newCommand("backup", terminal)
    .description("Copies every campaign and shared table to a new folder. It is safe while serving.")
    .usage("DIR")
    .argument("<DIR>")
    .option(...jsonFlag)
    .addHelpText("after", examples)
    .action(async (destination: string, { json }: { json?: boolean }) => {
      const { backUp } = await import("../api/sqlite.js");
      const { damaged, ...backup } = backUp(data, destination);
      const { folder, campaigns, tables } = backup;
      const saved = `${count(campaigns.length, "campaign")}${tables ? " and the shared tables" : ""}`;
      const done = `Backed up ${saved} to ${folder}.`;
      if (damaged.length > 0) throw new LeylineError("damaged", `${done} Left out as damaged: ${damaged.join(", ")}.`);
      terminal.out(`${json ? JSON.stringify({ backup }, null, 2) : inert(done)}\n`);
    });
}
