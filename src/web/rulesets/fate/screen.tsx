import type { ReactNode } from "react";
import { type Fate, type FateCharacter, isSpirit } from "../../../rulesets/fate/index.js";
import type { GameScreen } from "../../screen.js";
import { useTable } from "../../table/context.js";
import { assenseBuilder, checkBuilder, invokeBuilder, spellBuilder, summonBuilder } from "./builders.js";
import { AbsorbChoice, CostChoice, InjuryChoice, InvokeChoice } from "./choices.js";
import { FateDie } from "./fate-die.js";
import { strikeBuilder, treatmentBuilder } from "./fight-builders.js";
import { RollOutcome } from "./roll-outcome.js";
import { RollSummary, Sheet } from "./sheet.js";
import { SpiritCard, SpiritOrders } from "./spirit.js";
import { stakes } from "./stakes.js";
import { Standing, StressTracks } from "./stress-tracks.js";
import { primer, tips } from "./teaching.js";
import "./fate.css";

const markChoices = { injury: InjuryChoice };

export const screen: GameScreen<Fate> = {
  builders: {
    spell: spellBuilder,
    summon: summonBuilder,
    strike: strikeBuilder,
    recover: treatmentBuilder,
    check: checkBuilder,
    assense: assenseBuilder,
    invoke: invokeBuilder,
  },
  choices: {
    invoke: InvokeChoice,
    "opponent-invoke": InvokeChoice,
    cost: CostChoice,
    "opponent-cost": CostChoice,
    ...markChoices,
    absorb: AbsorbChoice,
    "opponent-absorb": AbsorbChoice,
  },
  everyday: ["spell", "strike", "summon", "recover", "check", "full-defense"],
  headline: ["success", "noDrain", "stress", "dissipates", "drain", "takenOut", "opponentDrain"],
  Die: FateDie,
  Outcome: RollOutcome,
  Tracks,
  Sheet,
  RollSummary,
  stakes,
  primer,
  tips,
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
