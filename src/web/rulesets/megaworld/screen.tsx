import { Hourglass, type LucideIcon, MoveHorizontal, Radius, UserPlus, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { count } from "../../../api/engine.js";
import { dimensions, type MegaWorld } from "../../../rulesets/megaworld/index.js";
import type { ChoiceProps, Forecast, GameScreen } from "../../screen.js";
import { CastBuilder } from "./cast-builder.js";
import { Die, MarkedRoll, Rolls } from "./dice.js";
import { ItemBuilder, ReleaseBuilder } from "./items.js";
import { RollSummary, Sheet } from "./sheet.js";
import { AttackBuilder, CheckBuilder } from "./skills.js";
import { primer, tips } from "./teaching.js";
import { Tracks } from "./tracks.js";

import "./megaworld.css";

const icons: Readonly<Record<string, LucideIcon>> = {
  target: UserPlus,
  range: MoveHorizontal,
  area: Radius,
  duration: Hourglass,
};

/** What the next extra success can buy, and last of all keeping the rest. */
function SpendExtras({ question: { options, suggested }, answer }: ChoiceProps): ReactNode {
  return (
    <ul className="options megaworld-spend">
      {options
        .toSorted((one, other) => Number(other.id in icons) - Number(one.id in icons))
        .map(({ id, label }) => {
          const Icon = icons[id] ?? Zap;
          return (
            <li key={id}>
              <button type="button" data-option={id} onClick={() => answer(id)}>
                <Icon aria-hidden="true" />
                <span>{label}</span>
                {id === suggested && <span className="tag ruling">suggested</span>}
              </button>
            </li>
          );
        })}
    </ul>
  );
}

function stakes(forecast: Forecast<MegaWorld>): { cost?: string; effect?: string } {
  const { odds, setup } = forecast as Forecast<MegaWorld, "spell">;
  const harm = odds?.damageTaken ?? odds?.damage;
  const mean = (harm ?? odds?.successes)?.mean;
  const time = setup?.castingTime;
  const rounded = Math.max(1, Math.round(mean ?? 0));
  const amount = harm ? `${rounded} damage` : count(rounded, "success", "successes");
  return {
    effect: mean === undefined ? undefined : `${mean < 0.5 ? "Under" : "About"} ${amount}`,
    cost: time && ("actions" in time ? count(time.actions, "action") : count(time.minutes, "minute")),
  };
}

const spellKeys = ["spell", "quotient", "sphere", "damaging", "attribute", "item", "object"];
const castKeys = [...spellKeys, ...dimensions, "at", "scenery", "ready", "keepUp"];

export const screen: GameScreen<MegaWorld> = {
  builders: {
    spell: { keys: [...castKeys, "actions", "reaction"], View: CastBuilder },
    ritual: { keys: [...castKeys, "helpers"], View: CastBuilder },
    attack: { keys: ["weapon", "at", "fire", "forAccuracy"], View: AttackBuilder },
    check: { keys: ["attribute"], View: CheckBuilder },
    release: { keys: ["spell"], View: ReleaseBuilder },
    "use-item": { keys: ["item", "spell"], View: ItemBuilder },
  },
  choices: { spend: SpendExtras },
  everyday: ["release", "spell", "attack", "use-item", "aim", "check", "first-aid"],
  headline: ["success"],
  stakes,
  primer,
  tips,
  Die,
  Roll: MarkedRoll,
  Outcome: ({ receipt }) => <Rolls working={receipt.working} />,
  Tracks,
  Sheet,
  RollSummary,
};
