import type { Tag } from "../xml.js";

/** The total of the enabled improvements of one type to one thing. `extra` tells apart powers of one name. */
export type Improvements = (type: string, name?: string, extra?: string) => number;

export function readImprovements(root: Tag): Improvements {
  const totals = new Map<string, number>();
  for (const improvement of root.all("improvements/improvement")) {
    // Chummer spells this tag with three t's.
    const type = improvement.text("improvementttype");
    if (!/^(Skill(Group)?(Base|Level)|AdeptPowerFree\w+|(Physical|Stun)CM)$/.test(type)) continue;
    if (improvement.text("enabled") !== "" && !improvement.isOn("enabled")) continue;
    const isPower = type.startsWith("Adept");
    const name = type.endsWith("CM") ? "" : improvement.text("improvedname");
    const key = [type, name, isPower ? improvement.text("unique") : ""].join("\n");
    const amount = improvement.number("val") || (isPower && improvement.number("rating")) || 0;
    totals.set(key, (totals.get(key) ?? 0) + amount);
  }
  return (type, name = "", extra = "") => totals.get([type, name, extra].join("\n")) ?? 0;
}
