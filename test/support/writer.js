// A process that moves a campaign's clock on a second at a time, and prints each command's id once it is acknowledged.
import { writeSync } from "node:fs";
import { campaigns } from "leyline";
import { sqliteStore } from "leyline/sqlite";

const [folder, prefix, commands] = process.argv.slice(2);
try {
  const campaign = await campaigns(sqliteStore(folder)).open("test");
  for (let number = 0; number < Number(commands); number++) {
    const id = `${prefix}-${number}`;
    await campaign.run({ action: "pass-time", span: "1s" }, { id });
    writeSync(1, `${id}\n`);
  }
} catch (error) {
  writeSync(2, `${error.code}: ${error.message}`);
}
