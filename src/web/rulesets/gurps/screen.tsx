import { spellFields } from "../../../rulesets/gurps/mechanics/spell/spell-choice.js";
import type { GameScreen } from "../../screen.js";
import { ChainCard } from "./chain-card.js";
import { ConjureBuilder } from "./conjure-builder.js";
import { KarmaChoice } from "./karma-choice.js";
import { PipDie } from "./pip-die.js";
import { PointTally } from "./point-tally.js";
import { SpellBuilder, shotKeys } from "./spell-builder.js";
import { Tracks } from "./tracks.js";
import "./gurps.css";

const sharedKeys = ["force", "focus", "focusOn", "powerFocusOn", "karmaRolls"];
const karmaChoices = ["reroll", ...["cast", "defense", "resist", "damage", "drain"].map((roll) => `reroll-${roll}`)];

export const screen: GameScreen = {
  builders: {
    spell: {
      // The fields that describe an unlisted spell are left out, since here every spell comes from a sheet.
      keys: [...sharedKeys, ...shotKeys, ...Object.keys(spellFields), "at", "attribute", "defenders"],
      View: SpellBuilder,
    },
    conjure: { keys: [...sharedKeys, "spirit", "domain"], View: ConjureBuilder },
  },
  choices: Object.fromEntries(karmaChoices.map((id) => [id, KarmaChoice])),
  headline: ["success", "damage", "healed", "successes", "services", "drain", "collapse"],
  Die: PipDie,
  Outcome: ChainCard,
  Tracks,
  SheetTally: PointTally,
};
