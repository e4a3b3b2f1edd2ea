// The table as its players and spectators get it, built from what is listed as theirs to know.
import { LeylineError, orRefusal } from "../engine/basics/index.js";
import type { CampaignState, Character, Effect, View } from "../engine/campaigns/index.js";
import type { RuleSet } from "../engine/ruleset.js";
import type { Command } from "./commands.js";
import { isHidden } from "./control.js";
import { decide } from "./decide.js";
import { orderedLike, own } from "./events.js";
import { slugOf } from "./ids.js";
import { playersPacks } from "./packs.js";
import { runningScene } from "./scenes.js";
import { parseWith, schemasOf } from "./schemas.js";
import { viewOf } from "./view.js";

function characterFor(ruleset: RuleSet, state: CampaignState, view: View, character: Character): Character {
  const { id, name, condition, sheet, favorites } = character;
  const schemas = schemasOf(ruleset);
  // To follow a master whom the players cannot read would tell of the bond.
  const side = view.isOpen(character) ? view.sideOf(character) : (character.side ?? "foe");
  if (view.isOpen(character)) {
    const told = Object.entries(character.status).filter(
      ([key, value]) => !(ruleset.campaign.shapes.status[key]?.holdsCharacter && isHidden(state, String(value ?? ""))),
    );
    const status = parseWith(schemas.status, Object.fromEntries(told));
    return { id, name, condition, side, sheet, status, favorites, shown: "open", player: view.playerOf(character) };
  }
  const { secrets, kinds } = ruleset.campaign;
  const standIn = secrets?.standIn(character) ?? { sheet: { kind: Object.keys(kinds)[0] } };
  const typical = { sheet: parseWith(schemas.sheet, standIn.sheet), status: parseWith(schemas.status, standIn.status) };
  return { id, name, condition, side, ...typical, favorites: {} };
}

/** An effect as the players know it, if they do. */
export function effectFor(
  ruleset: RuleSet,
  state: CampaignState,
  effect: Effect,
  view = viewOf(ruleset, state),
): Effect | undefined {
  const isKnown = (id?: string): boolean => !isHidden(state, id);
  const open = (id?: string): boolean => view.isOpen(view.character(id));
  const { id, owner, shown, quiet } = effect;
  const on = effect.on.filter(isKnown);
  if (shown === "hidden" || (on.length === 0 && effect.on.length > 0)) return undefined;
  if (effect.ward && !effect.ward.read && shown !== "open")
    return { id, name: effect.name, on, ends: [{ at: "leaving" }], modifiers: [], ward: {} };
  const isWhole = shown === "open" || (effect.data === undefined && (on.length === 0 || on.some(open)));
  const known = isWhole ? effect : effect.data && ruleset.campaign.secrets?.effect(view, effect, open);
  if (!known) return undefined;
  const { name, note, data, ends } = known as Effect;
  return {
    id,
    name,
    note,
    data,
    quiet,
    ward: effect.ward,
    on,
    owner: isKnown(owner) ? owner : undefined,
    ends: ends.filter((end) => !("of" in end) || isKnown(end.of)),
    modifiers: isWhole || on.some(open) ? effect.modifiers : [],
  };
}

export function knowsOfEffect(ruleset: RuleSet, state: CampaignState, effect: Effect): boolean {
  return effectFor(ruleset, state, effect) !== undefined;
}

/** Of all the scenes, the players know the name of the one that is running. */
function sceneFor(state: CampaignState): CampaignState["scenes"] {
  const name = runningScene(state)?.name;
  const nothing = { entries: {}, characters: {}, effects: {}, running: { others: [] } };
  return name === undefined ? undefined : { here: { id: "here", name, order: 1, ...nothing } };
}

/**
 * The table as its players know it. The GM's characters have stand-ins, so that the rules can still run on it.
 * It takes over from an `earlier` one whatever has not changed.
 */
export function playersState(
  ruleset: RuleSet,
  state: CampaignState,
  earlier?: { readonly state: CampaignState; readonly known: CampaignState },
): CampaignState {
  const known = Object.values(state.characters).filter(({ shown }) => shown !== "hidden");
  const view = viewOf(ruleset, state);
  const standInOf = (one: Character): Character | undefined => {
    const last =
      earlier && own(earlier.state.characters, one.id) === one ? earlier.known.characters[one.id] : undefined;
    return last?.shown === "open" || view.isOpen(one) ? undefined : last;
  };
  const characters = Object.fromEntries(
    known.map((one) => [one.id, standInOf(one) ?? characterFor(ruleset, state, view, one)]),
  );
  const effects: CampaignState["effects"] = {};
  let renamed = 0;
  for (const effect of Object.values(state.effects)) {
    const seen = effectFor(ruleset, state, effect, view);
    if (!seen) continue;
    // An id spells out the name that it was made from. No real id has two hyphens together, so none need be avoided.
    const id = seen.name === effect.name ? effect.id : `${slugOf(seen.name)}--${++renamed}`;
    effects[id] = { ...seen, id };
  }
  const isKnown = (id: string | null): boolean => own(characters, id ?? "") !== undefined;
  const { session, scene, round, seconds, turn, order, acted } = state.clock;
  const turns = {
    turn: isKnown(turn) ? turn : null,
    order: order.filter(isKnown),
    acted: acted.filter(isKnown),
    ranks: state.clock.ranks && {},
  };
  const surroundings = ruleset.campaign.secrets?.scene(view, (id) => view.isOpen(view.character(id)));
  return orderedLike(earlier?.known, {
    ruleset: state.ruleset,
    switches: state.switches,
    packs: state.packs && playersPacks(state.packs),
    scenes: sceneFor(state),
    clock: { session, scene, round, seconds, ...turns },
    scene: parseWith(schemasOf(ruleset).scene, surroundings),
    characters,
    effects,
  });
}

/** A player is refused only in words that come from the table as they know it. Gives nothing if there are none. */
export function playersRefusal(
  ruleset: RuleSet,
  known: CampaignState,
  command: Command,
  { code, rule }: LeylineError,
): LeylineError | undefined {
  const seen = orRefusal(() => decide(ruleset, known, command, []));
  return seen instanceof LeylineError && seen.code === code && seen.rule === rule ? seen : undefined;
}
