import type { ReactNode } from "react";
import { count } from "../../../engine/facts/working.js";
import type { Item } from "../../../rulesets/megaworld/campaign/items.js";
import { Pips } from "../../ui/gauges.js";

const mostPips = 6;

export function Charges({ item: { charges, source, unfinished } }: { item: Item }): ReactNode {
  if (unfinished) return "unfinished";
  if (source !== "charges") return `runs on ${source === "mana" ? "mana" : "a spirit"}`;
  return (
    <>
      {charges <= mostPips && (
        <span aria-hidden="true">
          <Pips label="Charges" value={charges} max={Math.max(1, charges)} />{" "}
        </span>
      )}
      {count(charges, "charge")}
    </>
  );
}
