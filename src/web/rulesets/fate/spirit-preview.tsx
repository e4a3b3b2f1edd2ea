import type { ReactNode } from "react";
import { textOf } from "../../../engine/facts/facts.js";
import { ritualOf } from "../../../rulesets/fate/actions/summon.js";
import type { SpiritType } from "../../../rulesets/fate/content/spirit-types.js";
import { opposingElements, traitsOf } from "../../../rulesets/fate/content/spirits.js";
import { SpiritStats } from "./spirit-stats.js";

interface PreviewProps {
  readonly force: number;
  readonly tradition: "mage" | "shaman";
  readonly type?: SpiritType;
}

/** The spirit that a summoning would bring, before anything that style adds. */
export function SpiritPreview({ force, tradition, type }: PreviewProps): ReactNode {
  const traits = traitsOf(force, false, type?.services);
  const weakTo = type?.element && opposingElements[type.element];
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
      <small>{textOf(ritualOf(tradition, force).note)}</small>
    </section>
  );
}
