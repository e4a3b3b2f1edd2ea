import type { ReactNode } from "react";
import type { Gauge } from "../../../engine/campaigns/campaign-rules.js";
import type { Character } from "../../../engine/campaigns/state.js";
import { Gauges } from "../../ui/gauges.js";
import { SpiritCard } from "./spirit-card.js";
import { personOf } from "./table.js";

export function Tracks({ character, gauges }: { character: Character; gauges: readonly Gauge[] }): ReactNode {
  const person = personOf(character);
  if (person.sheet.kind === "spirit") return <SpiritCard spirit={person} orders />;
  return (
    <div className="gurps-tracks">
      <Gauges gauges={gauges} />
    </div>
  );
}
