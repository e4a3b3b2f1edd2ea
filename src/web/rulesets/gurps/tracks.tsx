import type { ReactNode } from "react";
import type { Gauge } from "../../../engine/campaigns/campaign-rules.js";
import type { Person } from "../../../rulesets/gurps/campaign/shapes.js";
import { Gauges } from "../../ui/gauges.js";
import { SpiritCard } from "./spirit-card.js";

export function Tracks({ character, gauges }: { character: Person; gauges: readonly Gauge[] }): ReactNode {
  if (character.sheet.kind === "spirit") return <SpiritCard spirit={character} orders />;
  return (
    <div className="gurps-tracks">
      <Gauges gauges={gauges} />
    </div>
  );
}
