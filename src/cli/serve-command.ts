import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { integer } from "../engine/fields.js";
import { inert } from "../engine/inert.js";
import { parseFields } from "../engine/input.js";
import { examplesText, newCommand, type Runtime } from "./runtime.js";

/** Fixed, because a browser keeps its campaigns by address. */
const usualPort = "5395";

const fields = { "--port": integer({ label: "Port", help: "The port to listen on.", min: 0, max: 65_535 }) };

export function serveCommand({ terminal }: Runtime): Command {
  return newCommand("serve", terminal)
    .description("Serves the web app.")
    .usage("[--port N]")
    .option("--port <N>", "The port. Browsers keep campaigns by address, so stay with one.", usualPort)
    .option("--host <ADDRESS>", "The address to listen on.", "127.0.0.1")
    .addHelpText("after", examplesText([["On this computer alone", "leyline serve"]]))
    .action(async ({ host, port: typed }: { host: string; port: string }) => {
      const port = parseFields(fields, { "--port": typed })["--port"];
      const { startServer } = await import("../server/serve.js");
      const { address } = await startServer({
        host,
        port,
        folder: fileURLToPath(new URL("../../dist/web", import.meta.url)),
      });
      terminal.out(`Leyline is at ${inert(address)}\nPress Ctrl+C to stop.\n`);
    });
}
