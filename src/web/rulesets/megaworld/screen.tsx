import { dimensions, type MegaWorld } from "../../../rulesets/megaworld/index.js";
import type { GameScreen } from "../../screen.js";
import { CastBuilder } from "./cast-builder.js";
import { Die, MarkedRoll, Rolls } from "./dice.js";
import { ItemBuilder } from "./items.js";
import { ReleaseBuilder } from "./release-builder.js";
import { SpendExtras } from "./spend-extras.js";
import { Tracks } from "./tracks.js";
import "./megaworld.css";

const spellKeys = ["spell", "quotient", "sphere", "damaging", "attribute", "item", "object"];
const castKeys = [...spellKeys, ...dimensions, "at", "scenery", "ready", "keepUp"];

export const screen: GameScreen<MegaWorld> = {
  builders: {
    spell: { keys: [...castKeys, "actions", "reaction"], View: CastBuilder },
    ritual: { keys: [...castKeys, "helpers"], View: CastBuilder },
    release: { keys: ["spell"], View: ReleaseBuilder },
    "use-item": { keys: ["item", "spell"], View: ItemBuilder },
  },
  choices: { spend: SpendExtras },
  headline: ["success", "successes", "damage", "damageTaken"],
  Die,
  Roll: MarkedRoll,
  Outcome: ({ receipt }) => <Rolls working={receipt.working} />,
  Tracks,
};
