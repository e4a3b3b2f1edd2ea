import type { ReactNode } from "react";
import type { FateCharacter } from "../../../rulesets/fate/campaign/shapes.js";
import { isSpirit } from "../../../rulesets/fate/campaign/traits.js";
import { useTable } from "../../table/context.js";
import { SpiritCard, SpiritOrders } from "./spirit.js";
import { Standing, StressTracks } from "./stress-tracks.js";

export function Tracks({ character }: { character: FateCharacter }): ReactNode {
  const { rights } = useTable();
  return isSpirit(character) ? (
    <>
      <SpiritCard spirit={character} />
      {rights.plays(character.id) && <SpiritOrders spirit={character} />}
    </>
  ) : (
    <>
      <StressTracks character={character} />
      <Standing character={character} />
    </>
  );
}
