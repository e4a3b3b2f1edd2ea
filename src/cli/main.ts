#!/usr/bin/env node
import { loadRulesets } from "../rulesets/load.js";
import { onlyRuleset, runCommand } from "./run.js";
import { processTerminal } from "./terminal.js";

const args = process.argv.slice(2);
process.exitCode = await runCommand(args, await loadRulesets(onlyRuleset(args)), processTerminal());
