import { useCallback, useMemo, useSyncExternalStore } from "react";
import { browserStore } from "./indexeddb.js";

export const store = browserStore();

const prefix = "leyline:";
const listeners = new Set<() => void>();
/** Drafts by key. This tab's own copy comes first, so that another tab cannot change a form under the user's hands. */
const drafts = new Map<string, string | null>();

function textOf(key: string): string | null {
  if (!drafts.has(key)) {
    try {
      drafts.set(key, localStorage.getItem(prefix + key));
    } catch {
      drafts.set(key, null);
    }
  }
  return drafts.get(key) ?? null;
}

export function readDraft<T>(key: string): T | undefined {
  return JSON.parse(textOf(key) ?? "null") ?? undefined;
}

/** A draft as any tab last stored it, or else as this tab has it, since storage may be blocked. */
export function readLatest<T>(key: string): T | undefined {
  const own = textOf(key);
  drafts.delete(key);
  drafts.set(key, textOf(key) ?? own);
  return readDraft(key);
}

/** Gives false if the draft will last only until a reload. */
export function writeDraft(key: string, value: unknown): boolean {
  const text = JSON.stringify(value) ?? null;
  drafts.set(key, text);
  for (const listener of listeners) listener();
  try {
    if (text === null) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, text);
    return true;
  } catch {
    return false;
  }
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** State that outlives a reload: a half-built spell, a half-finished cast, the theme. */
export function useDraft<T>(key: string): [T | undefined, (value: T | undefined) => boolean] {
  const text = useSyncExternalStore(subscribe, () => textOf(key));
  const value = useMemo(() => (text === null ? undefined : (JSON.parse(text) as T)), [text]);
  return [value, useCallback((next) => writeDraft(key, next), [key])];
}

/** The keys of the drafts that start as given. */
export function draftKeys(start: string): string[] {
  let stored: string[] = [];
  try {
    stored = Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
  } catch {
    // Where storage is blocked, this tab's own drafts are all that there is.
  }
  return [...new Set([...stored, ...drafts.keys()])].filter((key) => key.startsWith(start) && textOf(key) !== null);
}

export function discardDrafts(start: string): void {
  for (const key of draftKeys(start)) writeDraft(key, undefined);
}

/** What pages are drawn from, and can do without. Seats, invitations and commands still to be sent are not among it. */
const unfinished = [
  "action",
  "actor",
  "draft",
  "following",
  "guesses",
  "import",
  "kept",
  "new",
  "pending",
  "scene",
  "scene-changes",
  "sheet",
  "sight",
  "turn",
];

/** Discards the half-made casts and edits of one campaign or table. */
export async function discardUnfinished(name: string): Promise<void> {
  for (const key of draftKeys(`${name}/`)) {
    if (unfinished.includes(key.split("/")[1] ?? "")) writeDraft(key, undefined);
  }
  if (await store.unfinished(name)) await store.changeUnfinished(name, () => ({ casts: [], kept: {} }));
}

/** The key of how many entries a campaign's latest backup holds. */
export function backupKey(name: string): string {
  return `${name}/backup`;
}

/** The id of the latest entry of a campaign in this browser, which tells whether a copy of it is whole. */
export async function lastEntryOf(name: string): Promise<string> {
  const log = await store.open(name);
  return (await log?.head().finally(() => log.close()))?.last.id ?? "";
}

export async function deleteCampaign(name: string): Promise<void> {
  await store.remove(name);
  discardDrafts(`${name}/`);
}
