import type { Genesys } from "../../../rulesets/genesys/index.js";
import type { GameScreen } from "../../screen.js";
import { checkBuilders } from "./check-builder.js";
import { Die, Roll } from "./die.js";
import { KeepOrDrop } from "./keep-or-drop.js";
import { RollSummary, Sheet } from "./sheet.js";
import { spellBuilder } from "./spell-builder.js";
import { SpendMenu } from "./spend-menu.js";
import { Tracks } from "./tracks.js";
import { TurnedDie } from "./turned-die.js";
import "./genesys.css";

export const screen: GameScreen<Genesys> = {
  builders: { spell: spellBuilder, ...checkBuilders },
  choices: { spend: SpendMenu, mishap: SpendMenu, concentrate: KeepOrDrop, turned: TurnedDie },
  everyday: ["spell", "attack", "check", "maneuver"],
  headline: ["success", "wounds", "strainDealt", "woundsHealed", "reduction", "advantage", "triumph", "despair"],
  Roll,
  Die,
  Tracks,
  Sheet,
  RollSummary,
};
