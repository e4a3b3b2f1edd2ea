import { ChevronsUp, type LucideIcon, Shield, Sparkles, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { lookUp } from "../../../api/engine.js";
import { findCampaignAction } from "../../../api/table.js";
import {
  aspectsInPlay,
  attack,
  type Fate,
  fate,
  type Intent,
  intents,
  overcome,
  usualIntent,
} from "../../../rulesets/fate/index.js";
import { Targets } from "../../play/pickers.js";
import { aimed, targetsOf } from "../../play/use-command.js";
import type { BuilderProps } from "../../screen.js";
import { useTable, useView } from "../../table/context.js";
import { Disclosure } from "../../ui/disclosure.js";
import { TextInput } from "../../ui/inputs.js";
import { Ladder } from "./ladder.js";
import { OutcomeChances } from "./outcome-chances.js";
import { StuntChips } from "./stunt-chips.js";

export const rollKeys = ["intent", "aspect", "difficulty", "at"];

/** Where the ladder starts when a roll comes to need a difficulty. */
const startingDifficulty = 2;

interface RollProps extends BuilderProps<Fate, "spell" | "check" | "assense"> {
  readonly skill: string;
  readonly offered: readonly Intent[];
  /** Controls that only an attack has. */
  readonly forAttack?: ReactNode;
}

/** What a spell and a skill roll share: the action, who or what opposes it, and how it is likely to go. */
export function RollBuilder({ skill, offered, forAttack, ...props }: RollProps): ReactNode {
  const { command, set } = props;
  const table = useTable();
  const view = useView(fate);
  const targets = targetsOf(command);
  const aspect = String(command.aspect ?? "");
  const mayAttack = offered.includes("attack") && targets.length > 0;
  const intent = (lookUp(intents, String(command.intent)) ?? usualIntent(aspect, mayAttack ? attack : overcome)).id;
  const isAimed = intent === "attack" || intent === "defend";

  function pick(next: Intent): void {
    const fresh = { intent: next, aspect: undefined, stunts: undefined, track: undefined, attackElement: undefined };
    if (next === "overcome" || next === "create-advantage") {
      set({ ...fresh, at: [], difficulty: command.difficulty ?? startingDifficulty });
      return;
    }
    const opposed = { ...fresh, difficulty: undefined };
    set({ ...opposed, at: aimed(table, { ...command, ...opposed }, targets).at });
  }

  const who = (
    <Targets
      offer={findCampaignAction(table.ruleset, command.action)}
      command={command}
      set={({ at }) => set({ at, intent })}
    />
  );
  const ladder = <Ladder {...props} label="Difficulty" input="difficulty" typed={command.difficulty} lowest={0} />;
  const names = targets.map((id) => view.character(id)?.name).join(", ");
  return (
    <>
      <IntentPicker offered={offered} chosen={intent} onPick={pick} />
      {intent === "create-advantage" && (
        <TextInput
          label="Aspect"
          value={aspect}
          placeholder="What becomes true?"
          suggestions={aspectsInPlay(view).map(({ name }) => name)}
          onChange={(typed) => set({ intent, aspect: typed || undefined })}
        />
      )}
      {isAimed ? who : ladder}
      <OutcomeChances {...props} />
      {targets.length > 0 && command.difficulty !== undefined && (
        <button type="button" onClick={() => set({ difficulty: undefined })}>
          Have {names} roll against it instead
        </button>
      )}
      {intent === "attack" && forAttack}
      <StuntChips {...props} skill={skill} intent={intent} />
      <Disclosure
        key={intent}
        summary={
          <span>
            {isAimed ? "Against a set difficulty" : "At someone"}{" "}
            <small>{isAimed ? String(command.difficulty ?? "") : names}</small>
          </span>
        }
      >
        {isAimed ? ladder : who}
      </Disclosure>
    </>
  );
}

const looks: Readonly<Record<Intent, { name: string; Icon: LucideIcon }>> = {
  overcome: { name: "Overcome", Icon: ChevronsUp },
  "create-advantage": { name: "Advantage", Icon: Sparkles },
  attack: { name: "Attack", Icon: Zap },
  defend: { name: "Defend", Icon: Shield },
};

interface IntentProps {
  readonly offered: readonly Intent[];
  readonly chosen: Intent;
  onPick(intent: Intent): void;
}

/** Fate's four actions, or those of them that a roll allows. */
function IntentPicker({ offered, chosen, onPick }: IntentProps): ReactNode {
  return (
    <fieldset className="fate-intents" aria-label="What the roll is for">
      {offered.map((intent) => {
        const { name, Icon } = looks[intent];
        return (
          <button
            type="button"
            key={intent}
            aria-pressed={intent === chosen}
            onClick={() => intent !== chosen && onPick(intent)}
          >
            <Icon size={18} />
            {name}
          </button>
        );
      })}
    </fieldset>
  );
}
