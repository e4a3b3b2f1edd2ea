import { Hourglass, type LucideIcon, MoveHorizontal, Radius, UserPlus, Zap } from "lucide-react";
import type { ReactNode } from "react";
import type { ChoiceProps } from "../../screen.js";

const icons: Readonly<Record<string, LucideIcon>> = {
  target: UserPlus,
  range: MoveHorizontal,
  area: Radius,
  duration: Hourglass,
};

/** What the next extra success can buy, and last of all keeping the rest. */
export function SpendExtras({ question: { options, suggested }, answer }: ChoiceProps): ReactNode {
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
