import { useCallback, useMemo, useSyncExternalStore } from "react";
import { browserStore } from "../stores/indexeddb.js";

export const store = browserStore();

const prefix = "leyline:";
const listeners = new Set<() => void>();
/** Drafts by key. This tab's own copy comes first, so that another tab cannot change a form under the user's hands. */
const drafts = new Map<string, string | null>();

function readDraft(key: string): string | null {
  if (!drafts.has(key)) {
    try {
      drafts.set(key, localStorage.getItem(prefix + key));
    } catch {
      drafts.set(key, null);
    }
  }
  return drafts.get(key) ?? null;
}

/** Gives false if the draft will last only until a reload. */
function writeDraft(key: string, value: unknown): boolean {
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
  const text = useSyncExternalStore(subscribe, () => readDraft(key));
  const value = useMemo(() => (text === null ? undefined : (JSON.parse(text) as T)), [text]);
  return [value, useCallback((next) => writeDraft(key, next), [key])];
}

/** Forgets the drafts of one campaign, or of all. */
export function discardDrafts(campaign = ""): void {
  const stored = Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
  for (const key of [...stored, ...drafts.keys()]) {
    if (campaign === "" ? key.includes("/") : key.startsWith(`${campaign}/`)) writeDraft(key, undefined);
  }
}

export async function deleteCampaign(name: string): Promise<void> {
  await store.remove(name);
  discardDrafts(name);
}
