import type { ReactNode } from "react";
import type { Gauge } from "../../../api/engine.js";
import { type Gurps, type Person, spellFields } from "../../../rulesets/gurps/index.js";
import type { GameScreen } from "../../screen.js";
import { Gauges } from "../../ui/gauges.js";
import { ChainCard } from "./chain-card.js";
import { ConjureBuilder } from "./conjure-builder.js";
import { KarmaChoice } from "./karma.js";
import { PipDie } from "./pip-die.js";
import { PointTally } from "./point-tally.js";
import { SpellBuilder, shotKeys } from "./spell-builder.js";
import { SpiritCard } from "./spirit-card.js";
import { headline } from "./stakes.js";
import "./gurps.css";

function Tracks({ character, gauges }: { character: Person; gauges: readonly Gauge[] }): ReactNode {
  if (character.sheet.kind === "spirit") return <SpiritCard spirit={character} orders />;
  return (
    <div className="gurps-tracks">
      <Gauges gauges={gauges} />
    </div>
  );
}

const sharedKeys = ["force", "focus", "focusOn", "powerFocusOn", "karmaRolls"];

export const screen: GameScreen<Gurps> = {
  builders: {
    spell: {
      // The fields that describe an unlisted spell are left out, since here every spell comes from a sheet.
      keys: [...sharedKeys, ...shotKeys, ...Object.keys(spellFields), "at", "attribute", "defenders"],
      View: SpellBuilder,
    },
    conjure: { keys: [...sharedKeys, "spirit", "domain"], View: ConjureBuilder },
  },
  choices: {
    reroll: KarmaChoice,
    "reroll-cast": KarmaChoice,
    "reroll-defense": KarmaChoice,
    "reroll-resist": KarmaChoice,
    "reroll-damage": KarmaChoice,
    "reroll-drain": KarmaChoice,
  },
  everyday: ["spell", "attack", "check", "conjure"],
  headline,
  Die: PipDie,
  Outcome: ChainCard,
  Tracks,
  SheetTally: PointTally,
};
