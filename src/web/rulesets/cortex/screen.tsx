import type { Cortex } from "../../../rulesets/cortex/index.js";
import type { GameScreen } from "../../screen.js";
import { AssignChoice } from "./assign-choice.js";

import { DefendChoice } from "./defend-choice.js";
import { CortexDie } from "./die.js";
import { HoldChoice } from "./hold-choice.js";
import { RollBuilder } from "./roll-builder.js";
import { RollOutcome } from "./roll-outcome.js";
import { SpellBuilder } from "./spell-builder.js";
import { Tracks } from "./tracks.js";
import "./cortex.css";

const pool = ["with", "also", "without", "hinder"];

const magic = [...pool, "name", "difficulty", "packAssets"];

export const screen: GameScreen<Cortex> = {
  builders: {
    spell: {
      keys: [...magic, "at", "purpose", "trait", "place", "sustain", "holder", "slot"],
      View: SpellBuilder,
    },
    conjure: { keys: magic, View: RollBuilder },
    test: { keys: [...pool, "at", "difficulty", "asset"], View: RollBuilder },
    attack: { keys: [...pool, "at"], View: RollBuilder },
    recover: { keys: [...pool, "at", "name"], View: RollBuilder },
  },
  choices: { assign: AssignChoice, defend: DefendChoice, hold: HoldChoice },
  headline: ["success", "effect", "services", "slot", "drain", "trauma"],
  Die: CortexDie,
  Outcome: RollOutcome,
  Tracks,
};
