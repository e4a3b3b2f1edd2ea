import type { Fate } from "../../../rulesets/fate/index.js";
import type { GameScreen } from "../../screen.js";
import { AbsorbChoice } from "./absorb-choice.js";
import { assenseBuilder, checkBuilder } from "./check-builder.js";
import { CostChoice } from "./cost-choice.js";
import { FateDie } from "./fate-die.js";
import { invokeBuilder } from "./invoke-builder.js";
import { InvokeChoice } from "./invoke-choice.js";
import { RollOutcome } from "./roll-outcome.js";
import { spellBuilder } from "./spell-builder.js";
import { summonBuilder } from "./summon-builder.js";
import { Tracks } from "./tracks.js";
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
  headline: ["success", "noDrain", "hit", "stress", "dissipates", "drain", "takenOut", "opponentDrain"],
  Die: FateDie,
  Outcome: RollOutcome,
  Tracks,
  coversNotes: () => true,
};
