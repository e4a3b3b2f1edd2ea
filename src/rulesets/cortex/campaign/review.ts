import { findNamed, lookUp } from "../../../engine/basics/index.js";
import { about, reminder } from "../../../engine/facts/index.js";
import { keyIn } from "../../../engine/fields/index.js";
import { assetCatalog } from "../content/catalogs.js";
import { noDie, pastD12, rankOf } from "../dice/ranks.js";
import { homebrewLines } from "../mechanics/setup.js";
import { poolRules, signatureRules } from "../reference/campaign-rules.js";
import { diceRules, sustainRules } from "../reference/rules.js";
import { fewestAtSessionStart } from "./plot-points.js";
import { type CortexCharacter, type CortexGame, hasFullSheet } from "./shapes.js";
import { dropUnheld } from "./sustaining.js";
import { dropIdleSpells } from "./traits/assets.js";
import { relieve } from "./traits/complications.js";
import { overwhelm } from "./traits/harm.js";
import { fociOf, isPastLimit, isStressedOut, signatureAssetsOf, traitsOf } from "./traits/traits.js";

function checkSheet(game: CortexGame, character: CortexCharacter): void {
  const { name, sheet } = character;
  if (sheet.kind === "magician" && !sheet.magic) {
    game.refuse(diceRules.magicAspect, `${name} is a magician, and needs a Magic aspect. Give them one, such as d8.`);
  }
  if (sheet.kind !== "magician" && sheet.magic) {
    game.refuse(diceRules.magicAspect, `${name} has a Magic aspect, which only a magician can. Make them a magician.`);
  }
  for (const { id, type, sustains } of signatureAssetsOf(character)) {
    if (type !== "gear" && !sheet.magic) game.refuse(signatureRules.foci, `${name} needs a Magic aspect for ${id}.`);
    if (sustains && type !== "focus" && type !== "metamagic") {
      game.refuse(sustainRules.duration, `${id} is ${type}, and only a focus or metamagic can sustain a spell.`);
    }
  }
  const traits = traitsOf(game, character);
  for (const use of ["attack", "defense"] as const) {
    const stranger = sheet[use].find((typed) => !lookUp(traits, typed));
    if (stranger)
      game.refuse(poolRules.defaultPool, `${name}'s ${use} names ${stranger}, which is not one of their traits.`);
  }
}

function remindOfPrices(game: CortexGame, character: CortexCharacter, before: CortexCharacter): void {
  for (const { id, type, rank, unbound } of signatureAssetsOf(character)) {
    const old = lookUp(signatureAssetsOf(before), id);
    const had = old?.type === type && !old.unbound ? old.rank : noDie;
    if (rank <= had || unbound) continue;
    if (type === "initiation")
      game.explain(about(character, reminder(signatureRules.initiation, `${id} takes an Ordeal.`)));
    if (type === "focus")
      game.explain(about(character, reminder(signatureRules.foci, `Binding ${id} has to be paid for.`)));
  }
}

function settleHarm(game: CortexGame, character: CortexCharacter, before: CortexCharacter): void {
  if (rankOf(character.status.trauma) === pastD12 && rankOf(before.status.trauma) !== pastD12) {
    overwhelm(game, character, "trauma");
  }
  const grew = rankOf(character.status.stress) > rankOf(before.status.stress);
  if (isStressedOut(game, before)) relieve(game, character);
  else if (isPastLimit(game, character) && (grew || !isPastLimit(game, before))) overwhelm(game, character, "stress");
}

/** A Signature Asset that is new to the sheet by its bare name is copied from the pack that has it. */
function takeFromPacks(game: CortexGame, character: CortexCharacter, before?: CortexCharacter): void {
  for (const [name, asset] of Object.entries(character.sheet.signatureAssets)) {
    const isBare = asset.die === "d6" && asset.type === "gear" && !asset.sustains;
    const isNew = !before || keyIn(before.sheet.signatureAssets, name) === undefined;
    const found = isBare && isNew ? lookUp(assetCatalog.under(game.packs), name) : undefined;
    if (!found) continue;
    Object.assign(asset, { die: found.die, type: found.type, sustains: found.sustains });
    game.explain(...homebrewLines(found).map((one) => about(character, one)));
  }
}

export function review(game: CortexGame, character: CortexCharacter, before?: CortexCharacter): void {
  takeFromPacks(game, character, before);
  if (JSON.stringify(character.sheet) !== JSON.stringify(before?.sheet)) checkSheet(game, character);
  if (!before) {
    if (hasFullSheet(character)) character.status.plotPoints = fewestAtSessionStart;
    return;
  }
  const { status } = character;
  const foci = fociOf(character).filter(({ unbound }) => !unbound);
  status.activeFoci = [...new Set(status.activeFoci.flatMap((typed) => lookUp(foci, typed)?.id ?? []))];
  if (status.conjurer !== undefined && status.conjurer !== before.status.conjurer) {
    status.conjurer = findNamed("character", game.characters(), status.conjurer, "conjurer").id;
  }
  remindOfPrices(game, character, before);
  settleHarm(game, character, before);
  dropIdleSpells(game, character);
  for (const caster of [character, game.character(before.status.conjurer)]) if (caster) dropUnheld(game, caster);
}
