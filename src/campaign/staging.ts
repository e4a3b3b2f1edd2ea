// How a prepared scene comes on, and what becomes of it when it is left.
import type {
  CampaignState,
  Character,
  Effect,
  Expiry,
  PreparedScene,
  Scene,
  Shapes,
  View,
} from "../engine/campaigns/index.js";
import { joined, mention, openly, type Phrase, say } from "../engine/facts/index.js";
import type { RuleSet } from "../engine/ruleset.js";
import type { Draft } from "./draft.js";
import { orderedCopy } from "./events.js";
import { freeId, freeName } from "./ids.js";
import { setScene } from "./moves/settings.js";
import { putScene, runningScene, scenesOf } from "./scenes.js";

export function isCarriedOver({ campaign }: RuleSet, key: string): boolean {
  return campaign.carriedOver?.includes(key) ?? false;
}

/** The scene's entries once a place is left for `next`, or for nowhere in particular. */
export function entriesOn(ruleset: RuleSet, now: Scene<Shapes>, next?: PreparedScene): Scene<Shapes> {
  return {
    ...Object.fromEntries(Object.entries(now).filter(([key]) => isCarriedOver(ruleset, key))),
    ...next?.entries,
  };
}

/** An empty scene, to go after all the others. */
export function newScene({ state }: Pick<Draft, "state">, name: string): PreparedScene {
  const scenes = scenesOf(state);
  const taken = scenes.map(({ id }) => id);
  return {
    id: freeId(name, taken),
    name,
    order: (scenes.at(-1)?.order ?? 0) + 1,
    entries: {},
    characters: {},
    effects: {},
  };
}

function byId<T extends { readonly id: string }>(all: readonly T[]): Record<string, T> {
  return Object.fromEntries(all.map((one) => [one.id, one]));
}

/** Tells the players of those in sight, and the GM of the rest as well. */
function reportOn(draft: Draft, characters: readonly Character[], tell: (names: Phrase) => Phrase): void {
  const hidden = characters.filter(({ shown }) => shown === "hidden");
  const seen = characters.filter(({ shown }) => shown !== "hidden");
  if (seen.length > 0) draft.report(openly(tell(joined(seen.map(mention), ", "))));
  if (hidden.length > 0)
    draft.report(joined([tell(joined(hidden.map(mention), ", ")), "The players do not see them."], " "));
}

/** Who stays behind when the place is left, for `next` if that is given. A spirit follows its master. */
export function leftBehind(
  view: View,
  state: CampaignState,
  next?: PreparedScene,
  along: readonly string[] = [],
): Character[] {
  const others = runningScene(state)?.running?.others ?? Object.keys(state.characters);
  const spared = new Set([...along, ...(next?.clears ? [] : others)]);
  return view.characters().filter((one) => {
    const isSpared = spared.has((view.masterOf(one) ?? one).id) || along.includes(one.id);
    return !isSpared && view.sideOf(one) !== "party" && view.playerOf(one) === undefined;
  });
}

/** Ends what belongs to the place. The scene takes back its cast, its wards and its entries as they stand, for a return. */
function leave(draft: Draft, along: readonly string[], next?: PreparedScene): void {
  const { state, ruleset } = draft;
  const running = runningScene(state);
  const cast = leftBehind(draft, state, next, along);
  const local = draft.effects().filter(({ ends }) => ends.some(({ at }) => at === "leaving"));
  const left =
    running ??
    (next && cast.length > 0 ? newScene(draft, freeName(`Before ${next.name}`, scenesOf(state))) : undefined);
  if (left) {
    const entries = Object.fromEntries(Object.entries(draft.scene).filter(([key]) => !isCarriedOver(ruleset, key)));
    const kept = local
      .filter(({ on }) => on.length === 0)
      .map(({ owner: _, ends, ...rest }) => ({ ...rest, ends: [{ at: "leaving" } as const] }));
    const put = {
      ...left,
      running: undefined,
      played: true as const,
      entries,
      characters: byId(cast),
      effects: byId(kept),
    };
    putScene(state, left.id, orderedCopy(put));
  }
  for (const effect of local) draft.endEffect(effect, "the place is left");
  reportOn(draft, cast, (names) => say`Left behind: ${names}.`);
  // Spirits go first, so that none breaks free at the loss of its master.
  const masterless = cast.filter((one) => !draft.masterOf(one));
  for (const one of [...cast.filter((other) => !masterless.includes(other)), ...masterless]) draft.removeCharacter(one);
  if (!running && !next) return;
  const before = orderedCopy(draft.scene);
  setScene(draft, entriesOn(ruleset, before, next));
  ruleset.campaign.onSceneEdit?.(draft, before);
}

export function leaveScene(draft: Draft): void {
  leave(draft, []);
}

/** Leaves the place for a prepared scene, with `along` coming too. Its cast and its effects get ids that are free in play. */
export function enterScene(draft: Draft, scene: PreparedScene, along: readonly Character[]): void {
  const { state, ruleset } = draft;
  // Taken while the last cast is still here, so that no id passes from one character to another within a command.
  const ids = new Map<unknown, string>();
  for (const { id, name } of Object.values(scene.characters))
    ids.set(id, freeId(draft.idFor(name), [...Object.keys(state.characters), ...ids.values()]));
  const inPlay = (id: string): string => ids.get(id) ?? id;
  const followers = along.map(({ id }) => id);
  leave(draft, followers, scene);
  const others = draft.characters().flatMap(({ id }) => (followers.includes(id) ? [] : id));

  const cast = Object.values(scene.characters).map(({ id, name, side, sheet, status, condition, favorites, shown }) => {
    const bonds = Object.entries(status).flatMap(([key, value]) =>
      ruleset.campaign.shapes.status[key]?.holdsCharacter && ids.has(value) ? [[key, ids.get(value)]] : [],
    );
    const character = draft.addCharacter(
      { name, side, sheet, status: { ...status, ...Object.fromEntries(bonds) } },
      inPlay(id),
    );
    return Object.assign(character, { condition, favorites: orderedCopy(favorites), shown: character.shown ?? shown });
  });
  const fromNow = (end: Expiry): Expiry =>
    "of" in end
      ? { ...end, of: inPlay(end.of) }
      : end.at === "time"
        ? { ...end, seconds: end.seconds + draft.clock.seconds }
        : end;
  for (const { id: _, on, owner, ends, ...rest } of Object.values<Effect>(scene.effects)) {
    const leaving: Expiry[] =
      on.length === 0 && !ends.some(({ at }) => at === "leaving" || at === "scene-end") ? [{ at: "leaving" }] : [];
    draft.startEffect({
      ...rest,
      on: on.map(inPlay),
      owner: owner && inPlay(owner),
      ends: [...ends.map(fromNow), ...leaving],
    });
  }
  putScene(state, scene.id, orderedCopy({ ...scene, running: { others }, entries: {}, characters: {}, effects: {} }));
  reportOn(draft, cast, (names) => say`Here: ${names}.`);
}
