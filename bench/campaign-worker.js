// Exports or imports one campaign in a process of its own, and prints the time and the peak memory that it took.
import { createReadStream, createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { campaigns } from "leyline";
import { sqliteStore } from "leyline/sqlite";

const [job, folder, name, file] = process.argv.slice(2);
const store = campaigns(sqliteStore(folder));
const start = performance.now();
if (job === "export") await pipeline((await store.open(name)).export(), createWriteStream(file));
else await store.import(name, createReadStream(file, "utf8"));
console.log(
  JSON.stringify({ milliseconds: performance.now() - start, megabytes: process.resourceUsage().maxRSS / 1024 }),
);
