import type { ReactNode } from "react";
import { type Gurps, type Person, spellFields } from "../../../rulesets/gurps/index.js";
import type { GameScreen } from "../../screen.js";
import { AttackBuilder } from "./attack-builder.js";
import { ChainCard } from "./chain-card.js";
import { CheckBuilder, FirstAidBuilder } from "./check-builders.js";
import { ConjureBuilder } from "./conjure-builder.js";
import { KarmaChoice } from "./karma.js";
import { PipDie } from "./pip-die.js";
import { PointTally } from "./point-tally.js";
import { Reserves } from "./reserves.js";
import { Sheet } from "./sheet.js";
import { SpellBuilder, shotKeys } from "./spell-builder.js";
import { SpiritCard } from "./spirit-card.js";
import { headline, stakesOf } from "./stakes.js";
import { TargetNumber } from "./target-sum.js";
import { primer, tips } from "./teaching.js";
import "./gurps.css";

function Tracks({ character }: { character: Person }): ReactNode {
  return character.sheet.kind === "spirit" ? <SpiritCard spirit={character} orders /> : <Reserves person={character} />;
}

const sharedKeys = ["force", "focus", "focusOn", "powerFocusOn", "karmaRolls"];

export const screen: GameScreen<Gurps> = {
  builders: {
    spell: {
      // The fields that describe an unlisted spell are left out, since here every spell comes from a sheet.
      keys: [...sharedKeys, ...shotKeys, ...Object.keys(spellFields), "at", "attribute", "defenders"],
      View: SpellBuilder,
    },
    conjure: { keys: [...sharedKeys, "spirit", "form", "domain"], View: ConjureBuilder },
    attack: { keys: ["weapon", "at", "allOut", "defense"], View: AttackBuilder },
    check: { keys: ["trait", "modifier"], View: CheckBuilder },
    "first-aid": { keys: ["bandage"], View: FirstAidBuilder },
  },
  choices: {
    reroll: KarmaChoice,
    "reroll-cast": KarmaChoice,
    "reroll-defense": KarmaChoice,
    "reroll-resist": KarmaChoice,
    "reroll-damage": KarmaChoice,
    "reroll-drain": KarmaChoice,
  },
  everyday: ["ready", "spell", "attack", "check", "conjure", "all-out-defense", "first-aid"],
  headline,
  stakes: stakesOf,
  primer,
  tips,
  Die: PipDie,
  Outcome: ChainCard,
  Tracks,
  Sheet,
  RollSummary: TargetNumber,
  SheetTally: PointTally,
};
