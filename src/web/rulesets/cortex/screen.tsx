import type { ReactNode } from "react";
import type { Cortex } from "../../../rulesets/cortex/index.js";
import { RolledDice } from "../../play/working.js";
import type { GameScreen, ReceiptIn } from "../../screen.js";
import { AssignChoice } from "./assign-choice.js";
import { DefendChoice } from "./defend-choice.js";
import { CortexDie } from "./die.js";
import { RollBuilder } from "./roll-builder.js";
import { RollSummary, Sheet } from "./sheet.js";
import { SpellBuilder } from "./spell-builder.js";
import { stakes } from "./stakes.js";
import { HoldChoice } from "./sustaining.js";
import { primer, tips } from "./teaching.js";
import { Fact, SpiritCard, Tracks } from "./tracks.js";

import "./cortex.css";

/** The dice as they fell, the effect and Drain that came of them, and any spirit that answered. */
function RollOutcome({ receipt }: { receipt: ReceiptIn<Cortex> }): ReactNode {
  const cast = receipt.action === "spell" || receipt.action === "conjure" ? receipt.result : undefined;
  const { effect, drain } = cast ?? {};
  const spirit = receipt.action === "conjure" ? receipt.result?.spirit : undefined;
  const rolls = receipt.working.filter((entry) => entry.kind === "roll");
  return (
    <>
      {spirit && <SpiritCard force={spirit.force} services={spirit.services} />}
      {effect && drain && (
        <dl className="cortex-facts cortex-result">
          {!spirit && (
            <Fact label="Effect">
              <CortexDie die={effect} />
            </Fact>
          )}
          <Fact label={drain.die === "none" ? "Drain" : `Drain, as ${drain.track}`}>
            <CortexDie die={drain.die} />
          </Fact>
        </dl>
      )}
      {rolls.map((roll, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a player gets the rolls of one kind under one id.
        <p className="row spread" key={index}>
          {roll.label} <RolledDice roll={roll} />
        </p>
      ))}
    </>
  );
}

const pool = ["with", "also", "without", "hinder"];

const magic = [...pool, "name", "difficulty", "packAssets", "policy"];

export const screen: GameScreen<Cortex> = {
  builders: {
    spell: {
      keys: [...magic, "at", "purpose", "trait", "place", "sustain", "holder", "slot"],
      View: SpellBuilder,
    },
    conjure: { keys: [...magic, "spirit"], View: RollBuilder },
    test: { keys: [...pool, "at", "difficulty", "asset"], View: RollBuilder },
    attack: { keys: [...pool, "at"], View: RollBuilder },
    recover: { keys: [...pool, "at", "name"], View: RollBuilder },
  },
  choices: { assign: AssignChoice, defend: DefendChoice, hold: HoldChoice },
  everyday: ["spell", "attack", "conjure", "recover", "test", "counterspell"],
  headline: ["success", "effect", "services", "slot", "drain", "trauma"],
  Die: CortexDie,
  Outcome: RollOutcome,
  Tracks,
  Sheet,
  RollSummary,
  stakes,
  primer,
  tips,
};
