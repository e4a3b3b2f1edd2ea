// The waiting casts and kept dice of a campaign in this browser.
import type { CommandProgress, Seat, TableData } from "../../api/table.js";
import type { Unfinished } from "../indexeddb.js";
import { draftKeys, readDraft, store, writeDraft } from "../storage.js";

type Cast = TableData["casts"][number];

export const gm: Seat = { id: "gm", name: "gm", role: "gm", asked: false };

/** Version 1 of the database had no place for these, which were drafts: NAME/pending/ID and NAME/kept/ACTION/WHO. */
function oldKeys(name: string): { readonly casts: string[]; readonly kept: string[] } {
  const casts = draftKeys(`${name}/pending/`).filter((key) => key.split("/").length === 3);
  return { casts, kept: draftKeys(`${name}/kept/`) };
}

function fromDrafts(name: string): Unfinished {
  const keys = oldKeys(name);
  const casts = keys.casts.map((key): Cast => {
    const { progress, typed, fallen } = readDraft(key) as Pick<Cast, "typed" | "fallen"> & {
      progress: CommandProgress;
    };
    const { id, command, answers } = progress;
    const given = answers.flatMap(({ kind, source }, after) =>
      source === "typed" && (typed || kind === "choice") ? [{ seat: gm.id, after }] : [],
    );
    const [pad] = draftKeys(`${key}/`).filter((one) => one.endsWith("/pad"));
    if (pad) {
      const asked = pad.slice(`${key}/`.length, -"/pad".length);
      writeDraft(`${key}/answer`, { asked, text: JSON.stringify({ tapped: readDraft(pad) }) });
      writeDraft(pad, undefined);
    }
    return { id, sender: gm, command, typed, blind: false, answers, fallen, ask: id, given };
  });
  // One that had finished has its outcome still to be read.
  if (casts[0] && !readDraft(`${name}/following`)) writeDraft(`${name}/following`, [casts[0].id]);
  const kept = keys.kept.map((key) => [key.slice(`${name}/kept/`.length), readDraft(key)]);
  return { casts, kept: Object.fromEntries(kept) };
}

/** Reading writes nothing to the database, so a campaign still opens where there is no space left. */
export async function readData(name: string): Promise<TableData> {
  const { casts, kept } = (await store.unfinished(name)) ?? fromDrafts(name);
  return { format: 1, since: 0, seats: [gm], casts, kept, canceled: [] };
}

/** `now`, with what changed from `before` to `after`. */
function merged<T>(now: Record<string, T>, before: Record<string, T>, after: Record<string, T>): Record<string, T> {
  const changed = Object.entries(after).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key]));
  const staying = Object.entries(now).filter(([key]) => key in after || !(key in before));
  return Object.fromEntries([...staying, ...changed]);
}

/** Stores this tab's changes alone, since another tab may have stored a cast of its own meanwhile. */
export async function saveData(name: string, after: Unfinished, before: Unfinished): Promise<void> {
  const byId = ({ casts }: Unfinished): Record<string, Cast> => Object.fromEntries(casts.map((one) => [one.id, one]));
  await store.changeUnfinished(name, (now = before) => ({
    casts: Object.values(merged(byId(now), byId(before), byId(after))),
    kept: merged(now.kept, before.kept, after.kept),
  }));
  for (const key of Object.values(oldKeys(name)).flat()) writeDraft(key, undefined);
}
