import type { View } from "../engine/game.js";
import { type Switch, tableRules } from "../engine/rule.js";
import type { CampaignState, Character, Effect } from "../engine/state.js";
import { modifier } from "../engine/working.js";
import { own } from "./events.js";
import { packsOf } from "./packs.js";

export function viewOf(state: CampaignState): View {
  const effects = (): Effect[] => Object.values(state.effects);
  const effectsOn = ({ id }: Character): Effect[] => effects().filter((effect) => effect.on.includes(id));
  return {
    packs: packsOf(state),
    clock: state.clock,
    scene: state.scene,
    isOn: ({ id }: Switch) => state.switches.includes(id),
    characters: () => Object.values(state.characters),
    character: (id) => (id === undefined ? undefined : own(state.characters, id)),
    effects,
    effectsOn,
    effectsOwnedBy: ({ id }) => effects().filter((effect) => effect.owner === id),
    modifiers: (character, on) =>
      effectsOn(character).flatMap(({ name, modifiers }) =>
        modifiers.filter((one) => one.on === on).map(({ amount }) => modifier(tableRules.adjustment, name, amount)),
      ),
  };
}
