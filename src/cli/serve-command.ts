import { type Command, Option } from "commander";
import { examplesText, newCommand, type Runtime } from "./runtime.js";

// What this command does is loaded only when it runs, to keep the server out of a plain cast's start-up time.

/** Fixed, because a browser keeps its campaigns by address. */
const usualPort = "5395";

const serveHelp = `
Tables are kept with the campaigns, in the platform's folder for application data or the one named by --data DIR.
The host's key is new at each start, unless LEYLINE_HOST_KEY sets it.`;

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
