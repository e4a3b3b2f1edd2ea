import type { ReactNode } from "react";
import { farthest, type Gurps, gurps, possibleDefenders } from "../../../rulesets/gurps/index.js";
import type { BuilderProps } from "../../screen.js";
import { useView } from "../../table/context.js";
import { Stepper } from "../../ui/stepper.js";
import { OddsChips } from "./odds-chips.js";
import { listOf } from "./variations.js";

// A defender is written as on the command line: an id, and then perhaps "range=10".
const rangePattern = / range=(\d+)/;

function idIn(written: string): string {
  return written.split(" ")[0] ?? "";
}

export function Defenders({ actor: caster, command, set }: BuilderProps<Gurps, "spell">): ReactNode {
  const view = useView(gurps);
  const named = listOf(command.defenders);
  // One who has left the campaign keeps a chip, so that they can be taken off the command.
  const ids = [...new Set([...possibleDefenders(view, caster).map(({ id }) => id), ...named.map(idIn)])];
  const nameOf = (id: string): string => view.character(id)?.name ?? id;
  const isNamed = (id: string): boolean => named.some((written) => idIn(written) === id);
  const options = ids.map((id) => ({
    id,
    name: nameOf(id),
    pressed: isNamed(id),
    patch: { defenders: isNamed(id) ? named : [...named, id] },
    shows: ["success", "damage"] as const,
    onPress: () => set({ defenders: isNamed(id) ? named.filter((one) => idIn(one) !== id) : [...named, id] }),
  }));
  if (ids.length === 0) return null;
  return (
    <>
      <OddsChips label="Spell Defense by" command={command} options={options} scroll />
      {named.map((written, index) => {
        const range = rangePattern.exec(written)?.[1];
        const atRange = (yards?: number): string =>
          written.replace(rangePattern, "") + (yards && yards > 0 ? ` range=${Math.ceil(yards)}` : "");
        return (
          <Stepper
            key={idIn(written)}
            label={`${nameOf(idIn(written))}'s range`}
            help="Yards to the one protected"
            min={0}
            max={farthest}
            value={range === undefined ? undefined : Number(range)}
            fallback={0}
            onChange={(yards) => set({ defenders: named.with(index, atRange(yards)) })}
          />
        );
      })}
    </>
  );
}
