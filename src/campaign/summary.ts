import type { CampaignState, Character, Effect, Gauge, Portrait } from "../engine/campaigns/index.js";
import { inFull, signed } from "../engine/facts/index.js";
import type { RuleSet } from "../engine/ruleset.js";
import { viewOf } from "./view.js";
import { lastingOf } from "./wording.js";

export interface CharacterSummary extends Pick<Character, "id" | "name" | "condition">, Portrait {
  readonly kind: string;
  readonly gauges: readonly Gauge[];
}

export interface EffectSummary extends Pick<Effect, "id" | "name" | "owner" | "on"> {
  /** What it does. */
  readonly does: string;
  /** Such as "until the end of Mage's next turn". */
  readonly lasts: string;
}

/** A campaign as a GM would sum it up. */
export interface Summary {
  readonly characters: readonly CharacterSummary[];
  readonly effects: readonly EffectSummary[];
}

function plainGauge({ id, label, value, max }: Gauge): Gauge {
  return { ...(id !== undefined && { id }), label, value, ...(max !== undefined && { max }) };
}

export function summarize(ruleset: RuleSet, state: CampaignState): Summary {
  const view = viewOf(ruleset, state);
  const { modifiable } = ruleset.campaign;
  return {
    characters: view.characters().map((character) => {
      const { id, name, condition, sheet } = character;
      const { gauges, ...words } = ruleset.campaign.portray(view, character);
      return { id, name, kind: String(sheet.kind), condition, gauges: gauges.map(plainGauge), ...words };
    }),
    effects: view
      .effects()
      .filter(({ quiet }) => !quiet)
      .map((effect) => {
        const { id, name, owner, on, note, modifiers, ward } = effect;
        const warding =
          ward &&
          `A ward of ${ward.strength ? `strength ${ward.strength}` : "unknown strength"}${note ? `. ${note}` : ""}`;
        const does = [
          warding ?? note ?? [],
          modifiers.map((one) => `${signed(one.amount)} to ${modifiable[one.on] ?? one.on}`),
        ]
          .flat()
          .join("; ");
        return { id, name, ...(owner !== undefined && { owner }), on, does, lasts: inFull(lastingOf(view, effect)) };
      }),
  };
}
