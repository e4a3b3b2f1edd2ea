import { numbered } from "../dice/index.js";
import type { CampaignRules, CampaignState, Character, Clock, Effect, Game } from "../engine/campaigns/index.js";
import { about, aboutEffect, openly, type Phrase, say } from "../engine/facts/index.js";
import type { RuleSet } from "../engine/ruleset.js";
import type { Directory } from "./directory.js";
import { orderedCopy, own } from "./events.js";
import { freeCharacterId, freeId, nameApart, taggedSlug } from "./ids.js";
import { parseWith, schemasOf } from "./schemas.js";

type Roster = Pick<
  Game,
  | "isRunning"
  | "effectsOfKind"
  | "effectsTimedBy"
  | "effectsCounted"
  | "changeEffect"
  | "removeCharacter"
  | "knockOut"
  | "revive"
  | "startEffect"
  | "endEffect"
  | "liftEffect"
  | "endOfNextTurn"
> & {
  addCharacter(character: Parameters<Game["addCharacter"]>[0], id?: string): Character;
  /** The id that a newcomer of this name would get. */
  idFor(name: string): string;
};

/** Has a newcomer go next. */
export function joinOrder({ order, acted }: Clock, id: string): void {
  if (!order.includes(id)) order.splice(order.indexOf(acted.at(-1) ?? "") + 1, 0, id);
}

/** How characters and effects come and go. `game` is the whole that the rule set's hooks are given. */
export function rosterOf(
  ruleset: RuleSet,
  state: CampaignState,
  directory: Directory,
  game: () => Game & { readonly record: { readonly started: Effect[] } },
  { tag, blind }: { readonly tag?: string; readonly blind?: boolean },
): Roster {
  const rules: CampaignRules = ruleset.campaign;
  const { clock } = state;
  const isPresent = (character: Character): boolean => own(state.characters, character.id) === character;

  /** How far the effects of each name are numbered without a gap. */
  const lastNumbers = new Map<string, number>();

  function freeEffectId(name: string): string {
    const slug = freeId(name, []);
    let index = lastNumbers.get(slug) ?? 0;
    while (own(state.effects, numbered(slug, index))) index++;
    lastNumbers.set(slug, index);
    return numbered(slug, index);
  }

  function endEffect(effect: Effect, why?: Phrase): void {
    if (!directory.has(effect)) return;
    directory.removeEffect(effect);
    lastNumbers.clear();
    if (why && !effect.quiet) game().report(aboutEffect(effect, say`${effect} ends: ${why}.`));
    rules.onEffectEnd?.(game(), effect);
  }

  function liftEffect(effect: Effect, character: Character, why?: Phrase): void {
    const { id } = character;
    if (effect.on.every((other) => other === id)) {
      endEffect(effect, why);
      return;
    }
    directory.changeEffect(effect, { on: effect.on.filter((other) => other !== id) });
    if (why) game().report(aboutEffect(effect, say`${effect} ends for ${character}: ${why}.`));
    rules.onEffectLift?.(game(), effect, character);
  }

  function fall(character: Character, how: string): void {
    rules.onKnockOut?.(game(), character);
    for (const effect of directory.endingAt("knockout", character.id)) endEffect(effect, say`${character} ${how}`);
  }

  const idFor = (name: string): string => freeCharacterId(ruleset, state, name, tag);

  return {
    idFor,
    endEffect,
    liftEffect,
    isRunning: (effect) => directory.has(effect),
    effectsOfKind: (kind) => directory.by("kind", kind) as never,
    effectsTimedBy: (moment) => directory.timedBy(moment),
    effectsCounted: () => directory.by("counted"),
    changeEffect: (effect, changes) => directory.changeEffect(effect, changes),
    addCharacter({ name, side, sheet, status, favorites = {} }, id = idFor(name)): Character {
      const schemas = schemasOf(ruleset);
      const character = orderedCopy<Character>({
        id,
        name,
        shown: blind ? "hidden" : undefined,
        condition: "active",
        sheet: parseWith(schemas.sheet, sheet, "sheet"),
        status: parseWith(schemas.status, status, "status"),
        favorites,
      });
      character.name = nameApart(character, state);
      // Before players, a side that followed from the sheet would tell of it.
      character.side = side ?? (tag ? "foe" : rules.usualSide(character.sheet));
      directory.addCharacter(character);
      if (clock.round > 0) joinOrder(clock, id);
      return character;
    },
    removeCharacter(character, why): void {
      if (!isPresent(character)) return;
      const { id } = character;
      if (why) game().report(about(id, say`${character} ${why}.`, openly(say`${character} is gone.`)));
      character.condition = "dead";
      fall(character, "is gone");
      for (const effect of directory.by("timer", id)) endEffect(effect, say`${character} is gone`);
      for (const effect of game().effectsOn(character)) liftEffect(effect, character);
      for (const effect of game().effectsOwnedBy(character)) directory.changeEffect(effect, { owner: undefined });
      directory.removeCharacter(character);
      clock.order = clock.order.filter((other) => other !== id);
      clock.acted = clock.acted.filter((other) => other !== id);
      delete clock.ranks?.[id];
      if (clock.turn === id) clock.turn = null;
    },
    knockOut(character, condition, why): void {
      if (character.condition === "dead" || character.condition === condition) return;
      character.condition = condition;
      const seen = openly(say`${character} ${condition === "dead" ? "dies" : "goes down"}.`);
      game().report(about(character, say`${character} ${why}.`, seen));
      fall(character, condition === "dead" ? "is dead" : "is out");
    },
    revive(character, why): void {
      if (character.condition === "active" || !isPresent(character)) return;
      character.condition = "active";
      game().report(about(character, say`${character} ${why}.`, openly(say`${character} is back in action.`)));
      rules.onRevive?.(game(), character);
    },
    startEffect(spec): Effect {
      const bearer = [...spec.on, spec.owner].find((one) => game().isOpen(game().character(one))) ?? "";
      const id = freeEffectId(taggedSlug(`${spec.name} ${bearer}`, tag));
      const effect = orderedCopy<Effect>({ modifiers: [], ...spec, id });
      directory.addEffect(effect);
      game().record.started.push(effect);
      return effect;
    },
    endOfNextTurn: ({ id }) => ({ at: "turn-end", of: id, count: clock.turn === id ? 2 : 1 }),
  };
}
