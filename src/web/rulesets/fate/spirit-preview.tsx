import type { ReactNode } from "react";
import { type Element, traitsOf } from "../../../rulesets/fate/spirits.js";
import { ritualOf } from "../../../rulesets/fate/summon.js";
import { SpiritStats } from "./spirit-stats.js";

interface PreviewProps {
  readonly force: number;
  readonly tradition: "mage" | "shaman";
  readonly weakTo?: Element;
}

/** The spirit that a summoning would bring, before anything that style adds. */
export function SpiritPreview({ force, tradition, weakTo }: PreviewProps): ReactNode {
  const traits = traitsOf(force);
  const others = [
    ["Skill points", traits.skillPoints],
    ["Aspects", traits.aspects],
    ["Stress", traits.stress],
    ["Consequences", traits.consequences.join(", ") || "none"],
    ...(weakTo ? [["Weak to", weakTo] as const] : []),
  ] as const;
  return (
    <section className="card stack" aria-label="The spirit that would come">
      <SpiritStats traits={traits} services={traits.services} others={others} />
      <small>{ritualOf(tradition, force).note.text}</small>
    </section>
  );
}
