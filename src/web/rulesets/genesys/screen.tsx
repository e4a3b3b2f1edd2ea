import type { Genesys } from "../../../rulesets/genesys/index.js";
import type { GameScreen } from "../../screen.js";
import { attackBuilder } from "./attack-builder.js";
import { checkBuilders, exposeBuilder } from "./check-builder.js";
import { Die, Roll } from "./die.js";
import { KeepOrDrop } from "./keep-or-drop.js";
import { maneuverBuilder } from "./maneuvers.js";
import { RollSummary, Sheet } from "./sheet.js";
import { spellBuilder } from "./spell-builder.js";
import { SpendMenu } from "./spend-menu.js";
import { stakes } from "./stakes.js";
import { primer, tips } from "./teaching.js";
import { Tracks } from "./tracks.js";
import { TurnedDie } from "./turned-die.js";
import "./genesys.css";

export const screen: GameScreen<Genesys> = {
  builders: {
    ...checkBuilders,
    spell: spellBuilder,
    attack: attackBuilder,
    maneuver: maneuverBuilder,
    expose: exposeBuilder,
  },
  choices: { spend: SpendMenu, mishap: SpendMenu, concentrate: KeepOrDrop, turned: TurnedDie },
  everyday: ["spell", "attack", "maneuver", "check", "medicine"],
  headline: ["success", "wounds", "strainDealt", "woundsHealed", "reduction", "advantage", "triumph", "despair"],
  stakes,
  primer,
  tips,
  Roll,
  Die,
  Tracks,
  Sheet,
  RollSummary,
};
