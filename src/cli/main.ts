#!/usr/bin/env node
import { rulesets } from "../rulesets/index.js";
import { runCommand } from "./run.js";
import { processTerminal } from "./terminal.js";

process.exitCode = await runCommand(process.argv.slice(2), rulesets, processTerminal());
