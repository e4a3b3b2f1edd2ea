import { findNamed, lookUp } from "../../../../engine/basics/index.js";
import { ofKind } from "../../../../engine/campaigns/index.js";
import { type Modifier, modifier, say, total } from "../../../../engine/facts/index.js";
import { entryIn } from "../../../../engine/fields/index.js";
import { type CheckTag, hasTrait, type Quality, type SkillId, tagsOf } from "../../content/index.js";
import type { Strike } from "../../mechanics/spending/qualities.js";
import { note, tell } from "../../mechanics/telling.js";
import { campaignRules, rules } from "../../reference/index.js";
import { covers, held, markAbout, meldingOf, ruleOf, termOf } from "../effects/holdings.js";
import { isAstrallyActive, isPresent, knowing, projectionOf } from "../roles.js";
import type { ActiveEffect, Character, Game, View } from "../shapes.js";
import { characteristicOf, hasSoak, ranksOf, stack, statGrants } from "../stats.js";
import { weaponsUnder } from "../stock/gear.js";

interface Weapon extends Partial<Character["sheet"]["weapons"][string]> {
  readonly id: string;
  readonly skill: SkillId;
  readonly damage: number;
  readonly qualities: Strike["qualities"];
  /** It is part of the body. */
  readonly natural?: true;
}

/** A weapon in one character's hands, with all that their spells and powers add. */
export interface Armament extends Pick<Weapon, "id" | "skill" | "slow" | "range" | "qualities"> {
  readonly tags: readonly CheckTag[];
  readonly base: readonly Modifier[];
  readonly criticalRating?: number;
  readonly wear?: Character["status"]["wear"][string];
}

const soakPerBreach = 10;
const bareHands: Weapon = {
  id: "unarmed",
  skill: "brawl",
  damage: 0,
  critical: 5,
  qualities: { knockdown: 1 },
  natural: true,
};

function naturalWeapons(view: View, character: Character): Weapon[] {
  const skill = ranksOf(character, "melee") > ranksOf(character, "brawl") ? "melee" : "brawl";
  return held(view, character, "weapon").map(({ grant: { amount, critical, qualities } }) => ({
    id: "claws",
    skill,
    damage: amount,
    critical,
    qualities,
    natural: true,
  }));
}

function conjuredWeapons(view: View, character: Character): Weapon[] {
  return ofKind("spell", view.effectsOwnedBy(character)).flatMap(({ data: { weapon, grants } }) => {
    const listed =
      weapon === undefined || hasTrait(grants, "illusory") ? undefined : lookUp(weaponsUnder(view.packs), weapon);
    if (!listed) return [];
    const { name, ...numbers } = listed;
    return { ...numbers, id: `Conjured ${name.toLowerCase()}` };
  });
}

function weaponsOf(view: View, character: Character): Weapon[] {
  const carried = Object.entries(character.sheet.weapons).map(([id, weapon]) => ({ ...weapon, id }));
  return [...naturalWeapons(view, character), ...conjuredWeapons(view, character), ...carried, bareHands];
}

function worksAstrally({ skill, focus, natural }: Weapon): boolean {
  return focus ? !tagsOf(skill).includes("ranged") : Boolean(natural) && skill === "brawl";
}

/** What a mishap has done to put a weapon out of use, in words that follow its name. */
function faultOf(view: View, character: Character, { id }: Weapon): string | undefined {
  const wear = entryIn(character.status.wear, id);
  if (wear === "major" || wear === "destroyed") return "is too damaged to use";
  return markAbout(view, character, "out-of-ammunition", id) && "is out of ammunition";
}

export function usableWeaponsOf(view: View, character: Character): Weapon[] {
  const [isAstral, form] = [projectionOf(view, character), meldingOf(view, character)];
  return weaponsOf(view, character).filter(
    (one) => (!isAstral || worksAstrally(one)) && (!form || one.natural) && !faultOf(view, character, one),
  );
}

/** What a character could strike back at an attacker with. Nothing, if the blow could not reach or be worked out. */
export function replyWeaponsOf(view: View, character: Character, attacker: Character): string[] {
  const isReachable = isPresent(view, attacker) && (!projectionOf(view, character) || isAstrallyActive(view, attacker));
  if (!isReachable || !hasSoak(attacker) || character.sheet.brawn === undefined) return [];
  return usableWeaponsOf(view, character).flatMap(({ id, skill }) => (tagsOf(skill).includes("ranged") ? [] : id));
}

export function refuseMelded(game: Game, user: Character, form: ActiveEffect, item: string): void {
  game.refuse(ruleOf(game, form), `${user.name} cannot use gear, as ${item} has melded into the new shape.`);
}

function weaponOf(game: Game, character: Character, typed?: string): Weapon {
  const weapons = weaponsOf(game, character);
  const isAstral = projectionOf(game, character) !== undefined;
  const form = meldingOf(game, character);
  const weapon =
    typed === undefined
      ? (usableWeaponsOf(game, character)[0] ?? bareHands)
      : findNamed("weapon", weapons, typed, "weapon");
  if (isAstral && !worksAstrally(weapon)) {
    game.refuse(
      campaignRules.astralCombat,
      `${weapon.id} stays with the body. On the astral plane it takes Brawl or a weapon focus.`,
    );
  }
  const fault = faultOf(game, character, weapon);
  if (fault) game.refuse(rules.combatMishaps, `${character.name}'s ${weapon.id} ${fault}.`);
  if (form && !weapon.natural) refuseMelded(game, character, form, weapon.id);
  else if (form && typed === undefined && weapons.some(({ natural }) => !natural))
    tell(game, [character, knowing(form)], say`${character}'s weapons have melded into the new shape.`);
  return weapon;
}

export function armamentOf(game: Game, character: Character, typed?: string): Armament {
  const weapon = weaponOf(game, character, typed);
  const { id, skill, slow, range } = weapon;
  const tags: CheckTag[] = [...tagsOf(skill), weapon.natural ? "unarmed" : "weapon"];
  const applies = ({ grant }: { grant: { checks?: readonly CheckTag[] } }): boolean => covers(grant.checks, tags);
  const qualities: Partial<Record<Quality, number>> = { ...weapon.qualities };
  // A quality with no checks belongs to a spell itself, such as a fog's Ensnare.
  for (const one of held(game, character, "quality").filter((quality) => quality.grant.checks && applies(quality))) {
    qualities[one.grant.quality] = (qualities[one.grant.quality] ?? 0) + termOf(one).amount;
  }
  if (qualities.breach) {
    qualities.pierce = (qualities.pierce ?? 0) + soakPerBreach * qualities.breach;
    note(
      game,
      character,
      rules.qualities,
      `Breach ${qualities.breach} counts as Pierce ${soakPerBreach * qualities.breach}.`,
    );
  }
  const ratings = statGrants(game, character, "critical-rating").filter(applies);
  const given = ratings.filter(({ grant }) => grant.mode === "give").map(({ grant }) => grant.amount);
  const best = Math.min(weapon.critical ?? Number.POSITIVE_INFINITY, ...given);
  const shift = total(ratings.filter(({ grant }) => grant.mode === "add").map(termOf));
  return {
    id,
    skill,
    slow,
    range,
    wear: entryIn(character.status.wear, id),
    tags,
    qualities,
    criticalRating: Number.isFinite(best) ? Math.max(1, best + shift) : undefined,
    base: [
      ...(tags.includes("ranged") ? [] : characteristicOf(game, character, "brawn")),
      modifier(campaignRules.weapons, id, weapon.damage),
      ...stack(statGrants(game, character, "damage").filter(applies)),
    ],
  };
}
