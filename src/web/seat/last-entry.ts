import { store } from "../storage.js";

/** The id of the latest entry of a campaign in this browser, which tells whether a copy of it is whole. */
export async function lastEntryOf(name: string): Promise<string> {
  const log = await store.open(name);
  return (await log?.head().finally(() => log.close()))?.last.id ?? "";
}
