import { once, type Switch, tableRules } from "../engine/basics/index.js";
import type { CampaignState, Character, Effect, Side, View } from "../engine/campaigns/index.js";
import { mention, modifier } from "../engine/facts/index.js";
import type { RuleSet } from "../engine/ruleset.js";
import { Directory } from "./directory.js";
import { withKeysInOrder } from "./events.js";
import { packsOf } from "./packs.js";

/** It is good for as long as no character or effect comes or goes, other than through `directory`. */
export function viewOf({ campaign }: RuleSet, state: CampaignState, directory = new Directory(state)): View {
  const effectsOn = ({ id }: Character): Effect[] => directory.by("bearer", id);
  function household(character: Character | undefined): Character[] {
    if (!character || character.shown === "hidden") return [];
    const master = view.masterOf(character);
    return master && master.shown !== "hidden" ? [character, master] : [character];
  }
  const view: View = {
    sideOf(character): Side {
      const { id, name, side, player, sheet } = view.masterOf(character) ?? character;
      const sampled = (): Side | undefined =>
        campaign.sample.characters.find((one) => one.id === id && one.name === name)?.side;
      return side ?? (player === undefined ? undefined : "party") ?? sampled() ?? campaign.usualSide(sheet);
    },
    masterOf: (character) => campaign.masterOf?.(view, character),
    servantsOf: ({ id }) => view.characters().filter((other) => view.masterOf(other)?.id === id),
    playerOf: (character) => household(character).find(({ player }) => player !== undefined)?.player,
    isOpen: (character) => household(character).some(({ player, shown }) => player !== undefined || shown === "open"),
    isKeptFrom: (viewer, other) => view.isOpen(viewer) && !view.isOpen(other),
    takesPart: ({ id, shown }) => shown !== "hidden" || state.clock.order.includes(id),
    packs: packsOf(state),
    clock: state.clock,
    scene: state.scene,
    isOn: ({ id }: Switch) => state.switches.includes(id),
    characters: () => directory.characters(),
    character: (id) => directory.character(id),
    effects: () => directory.effects(),
    effectsOn,
    effectsOwnedBy: ({ id }) => directory.by("owner", id),
    modifiers: (character, on) =>
      effectsOn(character).flatMap((effect) =>
        effect.modifiers
          .filter((one) => one.on === on)
          .map(({ amount }) => modifier(tableRules.adjustment, mention(effect), amount)),
      ),
  };
  return view;
}

/** A settled state as it is handed out, in which every character has the side that they are on just now. */
export const withSides = once((ruleset: RuleSet) =>
  once((state: CampaignState): CampaignState => {
    const view = viewOf(ruleset, state);
    const characters = view.characters().map((one) => {
      const side = view.sideOf(one);
      return [one.id, side === one.side ? one : withKeysInOrder({ ...one, side })];
    });
    return { ...state, characters: Object.fromEntries(characters) };
  }),
);
