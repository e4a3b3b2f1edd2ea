import { findNamed, lookUp } from "../../../engine/basics/index.js";
import { capitalized, count } from "../../../engine/facts/index.js";
import { keyIn } from "../../../engine/fields/index.js";
import { everyEffectUnder, implementCatalog, type Skill, type Spell, skills, spellCatalog } from "../content/index.js";
import { castsByTotem } from "../mechanics/casting/design.js";
import { campaignRules, rules, switches } from "../reference/index.js";
import { settleEssence } from "./astral/essence.js";
import { excessOf, settleHarm } from "./harm.js";
import { magicSkillOf, traditionOf } from "./roles.js";
import type { Character, Game } from "./shapes.js";
import { ranksOf } from "./stats.js";
import { bringsPoint, gainPoint } from "./story-points.js";

function checkSkills(game: Game, character: Character): void {
  const { name, sheet } = character;
  const tradition = traditionOf(character);
  const open: (Skill | undefined)[] = [magicSkillOf(character), tradition === "mystic-adept" ? "qi" : undefined];
  for (const skill of skills.filter((one) => sheet.skills[one] && !open.includes(one))) {
    if (skill === "divine") {
      if (!game.isOn(switches.divine))
        game.refuse(rules.noDivine, "This setting has no Divine skill, unless the divine switch is on.");
    } else {
      const allowed = open.flatMap((one) => (one ? capitalized(one) : [])).join(" and ");
      const reason = tradition ? `A ${tradition} has ${allowed} alone` : "It takes a tradition";
      game.refuse(campaignRules.traditions, `${name} cannot have ranks in ${capitalized(skill)}. ${reason}.`);
    }
  }
}

function spellsNamedBy({ sheet }: Character): string[] {
  return [...sheet.actions, ...Object.values(sheet.powers).flatMap(({ spell }) => spell ?? [])];
}

/** A name that was on the sheet already may stay, even if its pack has gone. */
function checkSpellNames(game: Game, character: Character, before?: Character): void {
  const settled = before ? spellsNamedBy(before) : [];
  for (const typed of spellsNamedBy(character))
    if (!settled.includes(typed)) findNamed("spell", spellCatalog.under(game.packs), typed);
}

function checkActions(game: Game, character: Character, before?: Character): void {
  const { name, sheet } = character;
  const chosen = spellCatalog
    .under(game.packs)
    .filter((spell) => sheet.actions.some((typed) => lookUp([spell], typed)));
  if (traditionOf(character) !== "mystic-adept") return;
  const skill = magicSkillOf(character) ?? "arcana";
  const opened = (spell: Spell): boolean => castsByTotem(spell, skill) && sheet.talents.includes("totem-affinity");
  for (const spell of chosen.filter((one) => !one.skills.includes(skill) && !opened(one))) {
    game.refuse(
      campaignRules.chosenActions,
      `${name} cannot choose ${spell.name}, which ${capitalized(skill)} does not cast.`,
    );
  }
  const earlier = before?.sheet.actions ?? [];
  const added = chosen.filter((spell) => !earlier.some((typed) => lookUp([spell], typed)));
  const discipline = ranksOf(character, "discipline");
  if (added.length > 0 && earlier.length > 0) {
    game.refuse(
      campaignRules.fixedActions,
      `${name}'s actions were fixed at creation, so ${added[0]?.name} cannot be added.`,
    );
  } else if (added.length > discipline) {
    game.refuse(
      campaignRules.chosenActions,
      `${name} has ${count(added.length, "action")}. Discipline ${discipline} allows ${discipline}.`,
    );
  }
}

function checkFoci(game: Game, character: Character, before?: Character): void {
  const { name, sheet } = character;
  const foci = Object.values(sheet.foci);
  const bound = foci.length + Object.values(sheet.weapons).filter(({ focus }) => focus).length;
  const isMystic = traditionOf(character) === "mystic-adept";
  const skill = magicSkillOf(character);
  const most = (skill ? (sheet.skills[skill] ?? 0) : 0) + Number(isMystic && foci.some(({ qi }) => qi));
  if (bound > most) {
    const extra = isMystic ? ", and one more if it is a Qi focus" : "";
    game.refuse(
      campaignRules.boundFoci,
      `${name} binds ${count(bound, "focus", "foci")}. The limit is ${most}: one per rank of the magic skill${extra}.`,
    );
  }
  for (const [focus, { type, effects }] of Object.entries(sheet.foci)) {
    const known = before?.sheet.foci[focus];
    if (known?.type === type && JSON.stringify(known.effects) === JSON.stringify(effects)) continue;
    for (const typed of effects) findNamed("effect", everyEffectUnder(game.packs), typed, "foci");
    const room =
      findNamed("implement", implementCatalog.under(game.packs), type, `foci.${focus}.type`).holds?.effects ?? 0;
    if (effects.length > room)
      game.refuse(rules.implement, `${focus} names ${count(effects.length, "effect")}. A ${type} holds ${room}.`);
  }
}

export function review(game: Game, character: Character, before?: Character): void {
  const { sheet, status } = character;
  if (JSON.stringify(sheet) !== JSON.stringify(before?.sheet)) {
    checkSpellNames(game, character, before);
    checkSkills(game, character);
    checkActions(game, character, before);
    checkFoci(game, character, before);
  }
  if (sheet.side && sheet.side !== before?.sheet.side && character.side === before?.side)
    character.side = sheet.side === "players" ? "party" : "foe";
  if (!before) {
    if (bringsPoint(character)) gainPoint(game, "players");
    return;
  }
  const items = { ...sheet.foci, ...sheet.weapons };
  for (const item of Object.keys(status.wear)) if (keyIn(items, item) === undefined) delete status.wear[item];
  settleHarm(game, character, excessOf(game, before));
  if (status.essenceLost !== before.status.essenceLost || sheet.essence !== before.sheet.essence)
    settleEssence(game, character);
}
