// Plain JSON data. A settled state is never changed, so the next one shares with it whatever has stayed the same.
import { isRecord } from "../engine/fields/index.js";

type Entries = Record<string, unknown>;

/** Whether two values say the same as JSON, whatever the order of their keys. */
export function isEqual(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one))
    return Array.isArray(other) && one.length === other.length && one.every((item, at) => isEqual(item, other[at]));
  if (!isRecord(one) || !isRecord(other)) return false;
  let unmatched = 0;
  for (const key in one) {
    const value = (one as Entries)[key];
    if (value === undefined) continue;
    if (!Object.hasOwn(other, key) || !isEqual(value, other[key])) return false;
    unmatched++;
  }
  for (const key in other) if (other[key] !== undefined) unmatched--;
  return unmatched === 0;
}

/** As `structuredClone`, at a fraction of its cost. */
export function copyOf<T>(data: T): T {
  if (Array.isArray(data)) return data.map(copyOf) as T;
  if (!isRecord(data)) return data;
  const copy: Entries = { ...data };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = copyOf(copy[key]);
  return copy as T;
}
