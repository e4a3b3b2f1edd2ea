import { findNamed, lookUp } from "../../../../engine/basics/index.js";
import { type Block, ofKind } from "../../../../engine/campaigns/index.js";
import { openly, say } from "../../../../engine/facts/index.js";
import { parseFields } from "../../../../engine/fields/index.js";
import { conjure, type Grant, hasTrait, scopeOf, textOf } from "../../content/index.js";
import { note, remind, tell } from "../../mechanics/telling.js";
import { campaignRules } from "../../reference/index.js";
import type { Payload } from "../effects/effect-data.js";
import { charactersIn, isHidden, tierOf } from "../roles.js";
import { type ActiveEffect, type Character, type Game, shapes, type View } from "../shapes.js";
import { blocks } from "../stock/blocks.js";
import { type ListedWeapon, weaponsUnder } from "../stock/gear.js";
import { rated } from "../stock/shorthand.js";

type Sheet = Character["sheet"];

const unlisted = { kind: "summon", ...rated(2, 2, 2, 2, 2, 2), woundThreshold: 10 };

/** The stat blocks that a caster can call. A player's has only those that the players know. */
export function creaturesFor(view: View, caster?: Character): Block[] {
  return blocks
    .under(view.packs)
    .filter(({ sheet, open }) => sheet.kind === "summon" && (open || !view.isOpen(caster)));
}

export function conjurableWeapons(view: View): ListedWeapon[] {
  return weaponsUnder(view.packs).filter(({ skill }) => skill === "melee");
}

function callsMore(grants: readonly Grant[]): boolean {
  return hasTrait(grants, "medium-summon") || hasTrait(grants, "grand-summon");
}

function callsRivals(grants: readonly Grant[]): boolean {
  return callsMore(grants) && !hasTrait(grants, "undead");
}

/** What is asked of a Conjure. */
export interface Called extends Pick<Payload, "creature" | "weapon"> {
  /** A character to copy. */
  readonly model?: Character;
}

export function weaponCalled(view: View, typed: string): ListedWeapon {
  return findNamed("melee weapon", conjurableWeapons(view), typed, "weapon");
}

/** Refuses what the spell's effects are not enough for. */
export function checkCalled(game: Game, caster: Character, called: Called, grants: readonly Grant[]): void {
  const { creature, weapon, model } = called;
  const refuse = (problem: string): void => game.refuse(textOf(conjure), problem);
  const item = weapon === undefined ? undefined : weaponCalled(game, weapon);
  if (item?.twoHanded && !callsMore(grants)) refuse(`${item.name} is two-handed, which takes Medium Summon.`);
  if (model) {
    if (game.isKeptFrom(caster, model))
      refuse(`The GM has to show ${model.name} to the table before ${caster.name} can conjure a copy.`);
    const tier = tierOf(model);
    if (tier !== "minion" && !(tier === "rival" && callsRivals(grants)))
      refuse(
        `${model.name} is a ${tier}. Conjure calls a minion, or a living rival with Medium Summon or Grand Summon.`,
      );
    return;
  }
  const block = creature === undefined ? undefined : lookUp(creaturesFor(game, caster), creature);
  const [size, largest] = [Number(block?.sheet.silhouette ?? 1), scopeOf(grants, "silhouette")];
  if (block && size > largest) refuse(`${block.name} has silhouette ${size}. This reaches ${largest} at most.`);
}

/** Moves summons, except those `staying`, to the place that `placeOf` finds among the others. */
function moveSummons(
  { clock: { order } }: Game,
  spells: readonly ActiveEffect[],
  staying: readonly string[],
  placeOf: (caster: string, others: readonly string[]) => number,
): void {
  for (const { data, owner = "", on } of ofKind("spell", spells)) {
    if (data.source !== conjure.id || !order.includes(owner)) continue;
    const waiting = on.filter((id) => !staying.includes(id));
    const others = order.filter((id) => !waiting.includes(id));
    order.splice(0, order.length, ...others.toSpliced(placeOf(owner, others), 0, ...waiting));
  }
}

/** Gives each summon the slot after the one that its caster has taken, which may be one that an ally rolled. */
export function seatSummons(game: Game, spells: readonly ActiveEffect[]): void {
  const { ranks, acted, turn } = game.clock;
  const isParty = (id: string): boolean => charactersIn(game, [id]).some((one) => game.sideOf(one) === "party");
  moveSummons(game, spells, acted, (caster, others) => {
    const slots = others.filter((id) => isParty(id) === isParty(caster));
    const taken = ranks && turn === caster ? slots[slots.filter((id) => acted.includes(id)).length - 1] : undefined;
    return others.indexOf(taken ?? caster) + 1;
  });
}

/** As a round opens nobody knows which slot a caster will take, so their summons wait at its end. */
export function holdSummons(game: Game): void {
  const { ranks } = game.clock;
  moveSummons(game, game.effectsOfKind("spell"), [], (caster, others) =>
    ranks ? others.length : others.indexOf(caster) + 1,
  );
}

function copyOf(game: Game, caster: Character, model: Character): Sheet {
  const aura = game.isKeptFrom(caster, model) ? {} : model.sheet.aura;
  return structuredClone({ ...model.sheet, aura, members: tierOf(model) === "minion" ? 1 : undefined });
}

function sheetFrom(game: Game, caster: Character, written: Block["sheet"], grants: readonly Grant[]): Sheet {
  const sheet = parseFields(shapes.sheet, written);
  if (sheet.members !== undefined) return { ...sheet, members: 1 };
  if (callsRivals(grants)) return sheet;
  note(game, caster, campaignRules.conjuredCreatures, "It comes as a minion, with half the wound threshold.");
  return { ...sheet, members: 1, woundThreshold: sheet.woundThreshold && Math.ceil(sheet.woundThreshold / 2) };
}

/** Adds the creatures that a Conjure calls. There are none if it calls an item. */
export function summon(game: Game, caster: Character, payload: Payload): Character[] {
  const { creature, weapon, grants, targets } = payload;
  const model = game.character(targets[0]);
  const block = creature === undefined || model ? undefined : lookUp(creaturesFor(game, caster), creature);
  const name = block?.name ?? creature ?? (model && `Conjured ${isHidden(model) ? "creature" : model.name}`);
  const item = weapon === undefined ? undefined : lookUp(conjurableWeapons(game), weapon);
  if (item) tell(game, caster, say`${caster} now holds a conjured ${item.name.toLowerCase()}.`);
  if (name === undefined) return [];

  const numbers = model ? copyOf(game, caster, model) : sheetFrom(game, caster, block?.sheet ?? unlisted, grants);
  const sheet = { ...numbers, kind: "summon", side: undefined } as const;
  // An ally follows its master's side for as long as it is there.
  const arrival = { name, side: "foe", sheet, favorites: block?.favorites } as const;
  const summons = Array.from({ length: payload.count }, () => game.addCharacter(structuredClone(arrival)));
  for (const one of summons) game.report(openly(say`${one} appears.`));
  if (!model && !block) {
    const words = say`No stat block is called ${summons[0] ?? name}, so it has plain numbers that the GM can edit.`;
    remind(game, "gm", campaignRules.conjuredCreatures, words);
  }
  return summons;
}
