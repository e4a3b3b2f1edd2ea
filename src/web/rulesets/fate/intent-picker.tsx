import { ChevronsUp, type LucideIcon, Shield, Sparkles, Zap } from "lucide-react";
import type { ReactNode } from "react";
import type { Intent } from "../../../rulesets/fate/mechanics/effects.js";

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
export function IntentPicker({ offered, chosen, onPick }: IntentProps): ReactNode {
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
