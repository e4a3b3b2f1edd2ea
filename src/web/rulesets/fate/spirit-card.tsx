import type { ReactNode } from "react";
import { signed } from "../../../engine/facts/working.js";
import type { Spirit } from "../../../rulesets/fate/campaign/traits.js";
import { traitsOf } from "../../../rulesets/fate/content/spirits.js";
import { SpiritStats } from "./spirit-stats.js";
import { Standing } from "./standing.js";
import { StressTracks } from "./stress-tracks.js";

export function SpiritCard({ spirit }: { spirit: Spirit }): ReactNode {
  const { name, sheet, status } = spirit;
  const skills = Object.entries(sheet.skills).map(([skill, rating]) => [skill, signed(rating)] as const);
  return (
    <>
      <SpiritStats traits={traitsOf(sheet.force)} services={status.services} others={skills} />
      <p className="fate-aspects">{sheet.aspects.filter((aspect) => aspect !== name).join(" · ")}</p>
      <Standing character={spirit} />
      <StressTracks character={spirit} />
    </>
  );
}
