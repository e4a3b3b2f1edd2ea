import { type ReactNode, useMemo } from "react";
import type { Offer } from "../../campaign/moves/index.js";
import { type Line, signed } from "../../engine/working.js";
import type { BuilderProps } from "../screen.js";
import { useTable } from "../table/context.js";
import { Chip, Chips, toggled } from "../ui/chips.js";
import { forecastOf } from "./forecast.js";

const marker = "probe";

function labelOf({ text }: Line): string | undefined {
  return text.split(":")[0];
}

function adjustmentsOf({ adjustments }: BuilderProps["command"]): string[] {
  return Array.isArray(adjustments) ? adjustments : [];
}

/** Waives a line's modifiers or adds one. It finds the number behind the line by seeing where a trial modifier lands. */
export function LineAdjuster({
  line,
  offer,
  command,
  set,
}: { line: Line; offer: Offer } & Pick<BuilderProps, "command" | "set">): ReactNode {
  const table = useTable();
  const label = labelOf(line);
  const on = useMemo(
    () =>
      Object.keys(offer.adjustable ?? {}).find((id) =>
        forecastOf(table, { ...command, adjustments: [`${id}:1:${marker}`] }).working.some(
          (other) => labelOf(other) === label && other.modifiers?.some(({ source }) => source === marker),
        ),
      ),
    [table, offer, command, label],
  );
  if (!on) return null;
  const given = adjustmentsOf(command);
  const chip = (adjustment: string, words: string): ReactNode => (
    <Chip
      key={adjustment}
      pressed={given.includes(adjustment)}
      onPress={() => set({ adjustments: toggled(given, adjustment) })}
    >
      {words}
    </Chip>
  );
  return (
    <Chips label="The table's call">
      {line.modifiers
        ?.filter(({ rule }) => rule !== "adjustment")
        .map(({ source, amount }) => chip(`${on}:${-amount}:${source} waived`, `Waive ${source}`))}
      {[-2, -1, 1, 2].map((amount) => chip(`${on}:${amount}:GM's call`, signed(amount)))}
    </Chips>
  );
}
