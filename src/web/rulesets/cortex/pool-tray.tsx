import type { ReactNode } from "react";
import { type Cortex, nameOf, type Opposition, type Rank, type RollSetup } from "../../../rulesets/cortex/index.js";
import { useForecasts } from "../../play/forecast.js";
import type { BuilderProps } from "../../screen.js";
import { CortexDie } from "./die.js";
export type RollId = "spell" | "conjure" | "test" | "attack" | "recover";

/** For the builder of any command that rolls a pool. */
export type RollProps = BuilderProps<Cortex, RollId>;

/** The dice that a command would pick up. While the rules forbid it, they are those that the GM could allow. */
export function useSetup({ command, forecast }: RollProps): RollSetup | undefined {
  const isForbidden = forecast.refusal?.code === "illegal";
  const { allowed } = useForecasts<Cortex, RollId>(isForbidden ? { allowed: { ...command, override: true } } : {});
  return isForbidden ? allowed?.setup : forecast.setup;
}

function drawn(label: string, dice: readonly Rank[]): ReactNode {
  return (
    <fieldset key={label} className="dice" aria-label={label}>
      {dice.map((die, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: dice have no identity but their place.
        <CortexDie key={index} die={nameOf(die)} />
      ))}
    </fieldset>
  );
}

function opposingDice(opposition: Opposition | undefined): ReactNode[] {
  if (opposition?.kind === "dice") return [drawn("Difficulty", opposition.pool)];
  if (opposition?.kind !== "defenders") return [];
  return opposition.pools.map((pool, index, { length }) =>
    drawn(length > 1 ? `Defender ${index + 1}` : "Defender", pool),
  );
}

interface TrayProps {
  readonly setup?: RollSetup;
  readonly caption: string;
  /** Whether the dice come in part from a stand-in for one of the GM's characters. */
  readonly isGuessed: boolean;
}

/** The dice to pick up, and those that they are rolled against. */
export function PoolTray({ setup, caption, isGuessed }: TrayProps): ReactNode {
  const opposition = opposingDice(setup?.opposition);
  return (
    <div className="cortex-tray">
      <div>
        {setup ? drawn("Pool", setup.caster.pool) : <span className="muted">No pool yet</span>}
        {opposition.length > 0 && <span className="muted">vs</span>}
        <div className="cortex-against">{opposition}</div>
      </div>
      <small>{isGuessed && opposition.length > 0 ? `${caption}, against a guess` : caption}</small>
    </div>
  );
}
