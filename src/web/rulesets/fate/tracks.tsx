import type { ReactNode } from "react";
import type { Character } from "../../../engine/campaigns/state.js";
import { isSpirit } from "../../../rulesets/fate/campaign/traits.js";
import { useTable } from "../../table/context.js";
import { SpiritCard } from "./spirit-card.js";
import { SpiritOrders } from "./spirit-orders.js";
import { Standing } from "./standing.js";
import { StressTracks } from "./stress-tracks.js";
import { asFate } from "./use-fate.js";

export function Tracks({ character }: { character: Character }): ReactNode {
  const { rights } = useTable();
  const shown = asFate(character);
  if (!isSpirit(shown)) {
    return (
      <>
        <StressTracks character={shown} />
        <Standing character={shown} />
      </>
    );
  }
  return (
    <>
      <SpiritCard spirit={shown} />
      {rights.plays(shown.id) && <SpiritOrders spirit={shown} />}
    </>
  );
}
