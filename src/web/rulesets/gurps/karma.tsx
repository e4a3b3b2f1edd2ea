import { Check, Dices } from "lucide-react";
import type { ReactNode } from "react";
import { roughly } from "../../../api/engine.js";
import { karmaLeft, type Person, type RerollDetail } from "../../../rulesets/gurps/index.js";
import type { ChoiceProps } from "../../screen.js";
import { Chip, Chips, inWords, toggled } from "../../ui/chips.js";
import { Disclosure } from "../../ui/disclosure.js";
import { type CastProps, gist, listOf, useVariations, whyNot } from "./variations.js";

const improves = { cast: "success", damage: "damage", drain: "drain" } as const;

interface KarmaProps extends Pick<CastProps, "command" | "set"> {
  readonly rolls: readonly (keyof typeof improves)[];
}

function KarmaChips({ rolls, command, set }: KarmaProps): ReactNode {
  const committed = listOf(command.karmaRolls);
  const forecasts = useVariations(
    command,
    rolls.map((roll) => [roll, { karmaRolls: [...new Set([...committed, roll])] }]),
  );
  return (
    <Chips label="Best of three on">
      {rolls.map((roll) => (
        <Chip
          key={roll}
          pressed={committed.includes(roll)}
          detail={gist(forecasts[roll], improves[roll])}
          forbidden={whyNot(forecasts[roll])}
          onPress={() => set({ karmaRolls: toggled(committed, roll) })}
        >
          {inWords(roll)}
        </Chip>
      ))}
    </Chips>
  );
}

/** Karma that is committed before the dice fall, so that the odds count it. */
export function KarmaAhead({ owner, ...props }: KarmaProps & { owner: Person }): ReactNode {
  const committed = listOf(props.command.karmaRolls);
  if (karmaLeft(owner) === 0 && committed.length === 0) return null;
  return (
    <Disclosure
      summary={
        <span>
          Karma beforehand <small>{committed.map(inWords).join(", ")}</small>
        </span>
      }
    >
      <KarmaChips {...props} />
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
