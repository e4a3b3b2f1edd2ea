import type { ReactNode } from "react";
import { type Fate, type FateCharacter, isSpirit } from "../../../rulesets/fate/index.js";
import type { GameScreen } from "../../screen.js";
import { useTable } from "../../table/context.js";
import { assenseBuilder, checkBuilder, invokeBuilder, spellBuilder, summonBuilder } from "./builders.js";
import { AbsorbChoice, CostChoice, InvokeChoice } from "./choices.js";
import { FateDie } from "./fate-die.js";
import { RollOutcome } from "./roll-outcome.js";
import { Sheet } from "./sheet.js";
import { SpiritCard, SpiritOrders } from "./spirit.js";
import { Standing, StressTracks } from "./stress-tracks.js";
import "./fate.css";

export const screen: GameScreen<Fate> = {
  builders: {
    spell: spellBuilder,
    summon: summonBuilder,
    check: checkBuilder,
    assense: assenseBuilder,
    invoke: invokeBuilder,
  },
  choices: {
    invoke: InvokeChoice,
    "opponent-invoke": InvokeChoice,
    cost: CostChoice,
    "opponent-cost": CostChoice,
    absorb: AbsorbChoice,
    "opponent-absorb": AbsorbChoice,
  },
  everyday: ["spell", "strike", "check", "summon"],
  headline: ["success", "noDrain", "stress", "dissipates", "drain", "takenOut", "opponentDrain"],
  Die: FateDie,
  Outcome: RollOutcome,
  Tracks,
  Sheet,
  coversNotes: () => true,
};

function Tracks({ character }: { character: FateCharacter }): ReactNode {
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
