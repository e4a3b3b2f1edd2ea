import type { Tag } from "../xml.js";

/** The total of the enabled improvements of one type to one thing. `extra` tells apart powers of one name. */
export type Improvements = (type: string, name?: string, extra?: string) => number;

// Chummer spells this tag with three t's.
const typeOf = (improvement: Tag): string => improvement.text("improvementttype");

export function enabledImprovements(root: Tag, types: RegExp): Tag[] {
  return root
    .all("improvements/improvement")
    .filter((one) => types.test(typeOf(one)) && (one.text("enabled") === "" || one.isOn("enabled")));
}

export function readImprovements(root: Tag): Improvements {
  const totals = new Map<string, number>();
  const totaled = /^(Skill(Group)?(Base|Level)|AdeptPowerFree\w+|(Physical|Stun)CM)$/;
  for (const improvement of enabledImprovements(root, totaled)) {
    const type = typeOf(improvement);
    const isPower = type.startsWith("Adept");
    const name = type.endsWith("CM") ? "" : improvement.text("improvedname");
    const key = [type, name, isPower ? improvement.text("unique") : ""].join("\n");
    const amount = improvement.number("val") || (isPower && improvement.number("rating")) || 0;
    totals.set(key, (totals.get(key) ?? 0) + amount);
  }
  return (type, name = "", extra = "") => totals.get([type, name, extra].join("\n")) ?? 0;
}
