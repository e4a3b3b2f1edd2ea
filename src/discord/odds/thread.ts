// The start of the thread that works out the bot's odds.
import { parentPort } from "node:worker_threads";
import { rulesets } from "../../rulesets/index.js";
import { forecastOf, type Job } from "./jobs.js";

parentPort?.on("message", (job: Job) => parentPort?.postMessage(forecastOf(rulesets, job)));
