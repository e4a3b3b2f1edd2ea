import type { ReactNode } from "react";
import { conditionalStunts, type Fate, fate, type Intent } from "../../../rulesets/fate/index.js";
import { useForecasts } from "../../play/forecast.js";
import type { BuilderProps } from "../../screen.js";
import { useView } from "../../table/context.js";
import { Chip, Chips, toggled } from "../../ui/chips.js";
import type { LadderMove } from "./outcome-chances.js";
import { goodChance } from "./outcome-chances.js";

/** The stunts that count only if the player says that their condition is met. */
export function StuntChips({
  skill,
  intent,
  command,
  actor,
  set,
}: BuilderProps<Fate, LadderMove> & { skill: string; intent: Intent }): ReactNode {
  const view = useView(fate);
  const stunts = actor ? conditionalStunts(view, actor, skill, intent) : [];
  const named = [command.stunts ?? []].flat().map(String);
  const forecasts = useForecasts<Fate, LadderMove>(
    Object.fromEntries(stunts.map(([name]) => [name, { ...command, stunts: toggled(named, name) }])),
  );
  if (stunts.length === 0) return null;
  return (
    <Chips label="Stunts">
      {stunts.map(([name, { when }]) => {
        const pressed = named.includes(name);
        const odds = goodChance(forecasts[name]);
        return (
          <Chip
            key={name}
            pressed={pressed}
            detail={odds ? `${when}: ${odds.chance} ${odds.of}${pressed ? " without it" : ""}` : when}
            onPress={() => set({ stunts: toggled(named, name) })}
          >
            {name}
          </Chip>
        );
      })}
    </Chips>
  );
}
