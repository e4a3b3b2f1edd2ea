import { choose, loosely, type Option } from "../../../dice/index.js";
import { findNamed, LeylineError } from "../../../engine/basics/index.js";
import { ofKind } from "../../../engine/campaigns/index.js";
import { about, aboutEffect, inFull, mention, type Phrase, reminder, say } from "../../../engine/facts/index.js";
import { d12, nameOf, noDie, type Rank, rankOf } from "../dice/ranks.js";
import { sustainRules } from "../reference/rules.js";
import type { CortexCharacter, CortexGame, CortexView, EffectOf, Holding } from "./shapes.js";
import { spendService } from "./spirits.js";
import { labelOf, largestFirst, type Rated } from "./traits/rated.js";
import { activate, signatureAssetsOf } from "./traits/traits.js";

type Spell = EffectOf<"spell">;

/** Something that can hold a spell up to its rank. */
export interface Sustainer extends Rated {
  readonly holding: Holding;
  readonly spirit?: CortexCharacter;
}

const concentration: Sustainer = { id: "concentration", rank: d12, holding: { by: "concentration" } };

export const gmsCall = reminder(sustainRules.duration, "Whether this spell can be sustained is the GM's call.");

export function spellsOf(view: CortexView, caster: CortexCharacter): Spell[] {
  return ofKind("spell", view.effectsOwnedBy(caster));
}

/** The Concentration complications that a caster bears, one for each spell. */
export function concentrationOf(view: CortexView, caster: CortexCharacter): Rated[] {
  return spellsOf(view, caster)
    .filter(({ data }) => data.holder?.by === "concentration")
    .map((spell) => {
      const label = say`Concentration on ${spell}`;
      return { id: inFull(label), label, rank: rankOf(spell.data.size) };
    });
}

export function sustainersOf(view: CortexView, caster: CortexCharacter): Sustainer[] {
  const assets = signatureAssetsOf(caster).flatMap(({ id, rank, type, sustains, unbound }): Sustainer[] =>
    sustains && !unbound && (type === "focus" || type === "metamagic")
      ? [{ id, rank, holding: { by: type, key: id } }]
      : [],
  );
  const spirits = view
    .servantsOf(caster)
    .filter(({ condition }) => condition === "active")
    .map(
      (spirit): Sustainer => ({
        id: spirit.id,
        name: spirit.name,
        label: mention(spirit),
        spirit,
        rank: rankOf(spirit.sheet.force ?? "none"),
        holding: { by: "spirit", key: spirit.id },
      }),
    );
  return [...assets, ...spirits].filter(({ rank }) => rank !== noDie);
}

/** Leaves out a spirit that the caster's player does not know of. */
function knownSustainersOf(view: CortexView, caster: CortexCharacter): Sustainer[] {
  return sustainersOf(view, caster).filter(({ spirit }) => !spirit || !view.isKeptFrom(caster, spirit));
}

/** A spirit goes unnamed, as the GM may come to hide it. */
export function noteOf({ size, holder }: Spell["data"]): string {
  if (!holder) return `${size} spell, not sustained`;
  return `${size} spell, held by ${holder.by === "spirit" ? "a spirit" : (holder.key ?? holder.by)}`;
}

function holds({ holding }: Sustainer, { data: { holder } }: Spell): boolean {
  return holder?.by === holding.by && loosely(holder.key ?? "") === loosely(holding.key ?? "");
}

/** Why it cannot take a spell now, if it cannot. */
export function hindrance(view: CortexView, caster: CortexCharacter, sustainer: Sustainer): string | undefined {
  const held = spellsOf(view, caster).find((spell) => holds(sustainer, spell));
  if (held) return `holds ${held.name} already`;
  return sustainer.spirit?.status.services === 0 ? "owes no more services" : undefined;
}

/** The one that is named, or else the largest of its kind that is free. */
export function findSustainer(
  game: CortexGame,
  caster: CortexCharacter,
  by: Holding["by"],
  typed: () => string | undefined,
): Sustainer {
  if (by === "concentration") return concentration;
  const name = typed();
  const held = name === undefined ? knownSustainersOf(game, caster) : sustainersOf(game, caster);
  const all = largestFirst(held.filter(({ holding }) => holding.by === by));
  const found =
    name === undefined
      ? (all.find((one) => !hindrance(game, caster, one)) ?? all[0])
      : findNamed(by, all, name, "holder");
  if (!found) {
    const problem = `${caster.name} has no ${by} that can sustain a spell. Concentration needs none.`;
    throw new LeylineError("illegal", problem, { rule: sustainRules.holders.id });
  }
  const problem = hindrance(game, caster, found);
  if (problem) game.refuse(sustainRules.holders, `${found.name ?? found.id} ${problem}.`);
  return found;
}

/**
 * What a caster is taken to want of a new spell: that it lasts even at the price of Concentration, that it lasts only if
 * a focus or metamagic holds it for nothing, or that it has done its work.
 */
export type Intent = "lasting" | "if-free" | "brief";

/** Asks what is to keep a new spell going. The suggestion follows the intent, and takes the smallest holder. */
export function askSustainer(
  game: CortexGame,
  caster: CortexCharacter,
  size: Rank,
  intent: Intent,
): Sustainer | undefined {
  const able = knownSustainersOf(game, caster).filter((one) => one.rank >= size && !hindrance(game, caster, one));
  const offered = largestFirst(able)
    .reverse()
    .map((value) => ({
      id: value.id,
      label: say`${labelOf(value)} holds it${value.spirit ? ", for a service" : ""}`,
      value,
    }));
  const free = offered.filter(({ value }) => !value.spirit);
  const costly = [
    { id: concentration.id, label: `Concentrate, with a ${nameOf(size)} complication`, value: concentration },
    ...offered.filter(({ value }) => value.spirit),
  ];
  const none = { id: "none", label: "Let it end with this turn", value: undefined };
  const options: Option<Sustainer | undefined>[] = {
    lasting: [...free, ...costly, none],
    "if-free": [...free, none, ...costly],
    brief: [none, ...free, ...costly],
  }[intent];
  game.explain(about(caster, gmsCall));
  return game.ask(choose({ id: "hold", by: caster.id, label: "Sustain the spell", options: () => options }));
}

export function sustain(game: CortexGame, caster: CortexCharacter, spell: Spell, sustainer: Sustainer): void {
  const { id, holding, spirit } = sustainer;
  const { size } = spell.data;
  spell.data.holder = { ...holding };
  const concentrates = holding.by === "concentration";
  const keeper = concentrates ? caster : spirit;
  game.changeEffect(spell, { ends: keeper ? [{ at: "knockout", of: keeper.id }] : [] });
  spell.note = noteOf(spell.data);
  const price = concentrates ? `, with a ${size} Concentration complication` : "";
  game.report(about(caster, say`${concentrates ? caster : labelOf(sustainer)} sustains ${spell}${price}.`));

  const focus = holding.by === "focus" && signatureAssetsOf(caster).find((asset) => asset.id === id);
  if (spirit) spendService(game, spirit);
  if (focus) activate(game, caster, focus);
}

/** Whoever is under the spell knows that it ends, but not what held it. */
function endUnheld(game: CortexGame, caster: CortexCharacter, spell: Spell, why: Phrase): void {
  if (!game.isRunning(spell)) return;
  game.report(about(caster, say`${spell} ends: ${why}.`, aboutEffect(spell, say`${spell} ends.`)));
  game.endEffect(spell);
}

export function stopConcentrating(game: CortexGame, caster: CortexCharacter): void {
  for (const spell of spellsOf(game, caster)) {
    if (holds(concentration, spell)) endUnheld(game, caster, spell, say`${caster} cannot concentrate while resting`);
  }
}

/** Ends each spell whose focus, metamagic or spirit can no longer hold it. */
export function dropUnheld(game: CortexGame, caster: CortexCharacter): void {
  const able = sustainersOf(game, caster).filter(
    ({ id, holding }) => holding.by !== "focus" || caster.status.activeFoci.includes(id),
  );
  for (const spell of spellsOf(game, caster)) {
    const { holder, size } = spell.data;
    if (!holder || holder.by === "concentration") continue;
    const isHeld = able.some((one) => holds(one, spell) && one.rank >= rankOf(size));
    if (!isHeld) endUnheld(game, caster, spell, `its ${holder.by} no longer holds it`);
  }
}
