import { findNamed, reject } from "../../../engine/basics/index.js";
import { about, count, line } from "../../../engine/facts/index.js";
import { traitsOf } from "../content/spirits.js";
import { magicRules, spiritRules } from "../reference/rules.js";
import { requireMagician } from "./planes.js";
import { type FateCharacter, type FateGame, tracks } from "./shapes.js";
import { setLoose } from "./spirits.js";
import { boxesOf } from "./tracks.js";
import { hasStunt, isAwakened, isMagical, isSpirit, refreshOf, type Spirit, traditionOf } from "./traits.js";

const traditionNotes: Partial<Record<FateCharacter["sheet"]["kind"], string>> = {
  mage: "A mage calls elementals, and may have a mystical society or a mentor spirit as an aspect or a stunt.",
  shaman: "A shaman calls the spirits of the place, and may take the Totem stunt.",
  adept: "An adept's powers are stunts and extras, such as Killing Hands and Spirit Hunter.",
};

function checkMagic(game: FateGame, character: FateCharacter): void {
  const { name, sheet } = character;
  if ((traditionOf(character) || sheet.kind === "adept") && !isAwakened(character)) {
    const how = "Add one, such as “Awakened Drifter”.";
    game.refuse(magicRules.awakened, `${name} needs an aspect that includes Awakened. ${how}`);
  }
  const magical = Object.keys(sheet.skills).find(isMagical);
  if (magical && !traditionOf(character)) requireMagician(game, character, `have ${magical}`);
  if (hasStunt(character, "totem") && sheet.kind !== "shaman") {
    game.refuse(magicRules.traditions, `${name} cannot have the Totem stunt. Only a shaman can.`);
  }
}

function checkSpirit(game: FateGame, { sheet }: Spirit): void {
  const { skillPoints, aspects } = traitsOf(sheet.force);
  const limit = (allowed: string, found: number): void =>
    game.refuse(spiritRules.spiritTraits, `A Force ${sheet.force} spirit has ${allowed}, not ${found}.`);
  const spent = Object.values(sheet.skills).reduce((sum, rating) => sum + Math.max(0, rating), 0);
  if (spent > skillPoints) limit(count(skillPoints, "skill point"), spent);
  if (sheet.aspects.length > aspects) limit(count(aspects, "aspect"), sheet.aspects.length);
}

function checkSheet(game: FateGame, character: FateCharacter, before?: FateCharacter): void {
  const { kind, force } = character.sheet;
  if (kind === "spirit" && force === undefined) reject("A spirit needs a Force.");
  checkMagic(game, character);
  if (isSpirit(character)) checkSpirit(game, character);
  const note = traditionNotes[kind];
  if (note && kind !== before?.sheet.kind) game.explain(about(character, line(magicRules.traditions, note)));
}

function settleSpirit(game: FateGame, spirit: Spirit, before?: FateCharacter): void {
  const { status, sheet } = spirit;
  if (status.controller !== undefined) {
    const controller = findNamed("controller", game.characters(), status.controller);
    status.controller = controller.id;
    if (controller.condition !== "active") setLoose(game, spirit);
  } else if (before?.status.controller !== undefined) {
    setLoose(game, spirit);
  }
  if (status.stress > traitsOf(sheet.force).stress) game.removeCharacter(spirit, "dissipates");
}

/** A box that the track lacks cannot absorb anything, so newly checking one takes the character out. */
function settleBoxes(game: FateGame, character: FateCharacter, before?: FateCharacter): void {
  for (const track of tracks) {
    const checked = character.status[track];
    const boxes = boxesOf(game, character, track);
    const beyond = checked.find((box) => !boxes.includes(box) && !before?.status[track].includes(box));
    character.status[track] = boxes.filter((box) => checked.includes(box));
    if (beyond) game.knockOut(character, "out", `has no ${track} box ${beyond}, and is taken out`);
  }
}

export function review(game: FateGame, character: FateCharacter, before?: FateCharacter): void {
  if (JSON.stringify(character.sheet) !== JSON.stringify(before?.sheet)) checkSheet(game, character, before);
  if (!before) character.status.fatePoints = refreshOf(character);
  if (isSpirit(character)) settleSpirit(game, character, before);
  else settleBoxes(game, character, before);
}
