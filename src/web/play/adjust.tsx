import type { ReactNode } from "react";
import { signed, type WordedLine } from "../../api/engine.js";
import type { CampaignAction } from "../../api/table.js";
import type { BuilderProps } from "../screen.js";
import { Chip, Chips, toggled } from "../ui/chips.js";

function adjustmentsOf({ adjustments }: BuilderProps["command"]): string[] {
  return Array.isArray(adjustments) ? adjustments : [];
}

/** Waives a line's modifiers or adds one, where the line is a number that the table can adjust. */
export function LineAdjuster({
  line,
  offer,
  command,
  set,
}: { line: WordedLine; offer: CampaignAction } & Pick<BuilderProps, "command" | "set">): ReactNode {
  const { on } = line;
  if (on === undefined || !offer.adjustable?.[on]) return null;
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
