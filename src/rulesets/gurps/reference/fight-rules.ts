import { base, defineRules, ruling, unconfirmed } from "../../../engine/basics/index.js";

export const fightRules = defineRules({
  attack: base(
    "An attack rolls against the weapon's skill, less shock. If it hits and the target fails to defend, its damage is rolled, and a bullet does at least 1 before DR.",
  ),
  shots: base(
    "A shot adds size and range. Unaimed, it is at −4 if that leaves it under the weapon's Snap Shot number. A turn of Aim adds Accuracy, up to the skill, and each further turn 1 more, up to 3.",
  ),
  defenses: base(
    "Dodge is Move. Block is half of Shield skill, once a turn, and stops no bullet or beam. Parry is half of a weapon's skill, once a turn for each weapon, against melee or at −1 against what is thrown. A knife parries at −1; staff, fencing and unarmed skills at two thirds; and fencing twice a turn.",
  ),
  passiveDefense: base(
    "PD, from armor and shield, adds to every active defense. Someone who has none of those rolls PD alone.",
  ),
  combatReflexes: base("Combat Reflexes adds 1 to every active defense."),
  criticalHit: base("A critical hit allows no defense, and a roll of 3 does maximum damage."),
  criticalMiss: ruling(
    "A critical miss drops the weapon or jams the gun, which are the commonest results on the base game's tables. It can neither attack nor parry until a turn is spent to ready it, or the scene ends.",
  ),
  allOut: base(
    "An All-Out Attack in melee has +4 to skill, +2 to damage or two attacks, and leaves no active defense until the next turn.",
  ),
  twoAttacks: ruling(
    "Two attacks fall within one second, so both are rolled before either wound tells. The second meets the same defenses, less a Parry or Block that the first has used up.",
  ),
  allOutDefense: base("All-Out Defense allows two different defenses against each attack, until the next turn."),
  punch: base("A punch rolls against DX or an unarmed skill such as Brawling, and does thrust−2 crushing damage."),
  muscle: base("A hand weapon adds to thrust or swing, which follow from ST: 1d−2 and 1d at ST 10."),
  unskilled: unconfirmed("Someone without a weapon's skill rolls its default, which is DX−4 or DX−5 for most."),
  kevlar: base("Against impaling, Kevlar has PD 1 and DR 2."),
  fightingNumbers: ruling(
    "So that anyone can fight at once, a missing ST or DX counts as 10, a weapon's skill tells whether it shoots unless the sheet says, and thrust and swing keep their pace beyond ST 8 to 16.",
  ),
  spellsInFights: ruling(
    "Increase Reflexes, for which the text has no effect, adds its step to every active defense. A moved ST changes a punch, and a moved DX or HT changes Dodge. Sustaining a spell hinders neither attack nor defense, since those are no magical tests.",
  ),
  emptyBody: ruling("The body of someone who is projecting neither acts nor defends, since nobody is in it."),
});

export const aidRules = defineRules({
  firstAid: base(
    "First Aid heals 1d in 10 minutes from TL8, or 1d−1 in 20 minutes at TL6 and 7, and at least 1. A critical failure costs 2 hit points. Bandaging heals 1 in 30 minutes instead, with no roll.",
  ),
  oneTry: ruling(
    "There is one try at the wounds of each fight, so only injury taken since the last try can be healed. A critical success gives the die's maximum, and a plain failure still bandages. The minutes are left for the GM to pass, since several can be treated at once.",
  ),
  untrainedAid: unconfirmed("Physician serves as First Aid, and someone with neither rolls against IQ−5."),
});
