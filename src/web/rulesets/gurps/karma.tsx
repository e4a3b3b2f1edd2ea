import { Check, Dices } from "lucide-react";
import type { ReactNode } from "react";
import { roughly } from "../../../api/engine.js";
import { karmaLeft, type Person, type RerollDetail } from "../../../rulesets/gurps/index.js";
import type { ChoiceProps } from "../../screen.js";
import { inWords, toggled } from "../../ui/chips.js";
import { Disclosure } from "../../ui/disclosure.js";
import { OddsChips } from "./odds-chips.js";
import { type CastProps, listOf } from "./variations.js";

const improves = { cast: "success", damage: "damage", drain: "drain" } as const;

interface KarmaProps extends Pick<CastProps, "command" | "set"> {
  readonly owner: Person;
  readonly damages?: boolean;
}

/** Karma that is committed before the dice fall, so that the odds count it. */
export function KarmaAhead({ owner, damages, command, set }: KarmaProps): ReactNode {
  const committed = listOf(command.karmaRolls);
  if (karmaLeft(owner) === 0 && committed.length === 0) return null;
  const rolls = damages ? (["cast", "damage", "drain"] as const) : (["cast", "drain"] as const);
  const options = rolls.map((id) => ({
    id,
    name: inWords(id),
    pressed: committed.includes(id),
    patch: { karmaRolls: [...new Set([...committed, id])] },
    shows: [improves[id]],
    onPress: () => set({ karmaRolls: toggled(committed, id) }),
  }));
  return (
    <Disclosure summary="Karma beforehand" note={committed.map(inWords).join(", ")}>
      <OddsChips label="Best of three on" command={command} options={options} />
      <small>Karma that is not committed is offered after each roll.</small>
    </Disclosure>
  );
}

export function KarmaChoice({ question, answer }: ChoiceProps<RerollDetail>): ReactNode {
  const { detail } = question;
  return (
    <ul className="options gurps-karma">
      {question.options.map(({ id, label }) => (
        <li key={id}>
          <button type="button" data-option={id} onClick={() => answer(id)}>
            {id === "karma" ? <Dices /> : <Check />}
            <span>
              {label}
              {id === "karma" && detail && (
                <small>{`${roughly(detail.chance)} to get ${detail.wanted} ${detail.rolled}`}</small>
              )}
            </span>
            {id === question.suggested && <span className="tag ruling">suggested</span>}
          </button>
        </li>
      ))}
    </ul>
  );
}
