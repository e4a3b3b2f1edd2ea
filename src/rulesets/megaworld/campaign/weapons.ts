import { type Modifier, modifier } from "../../../engine/facts/index.js";
import { harmRules } from "../reference/campaign-rules.js";
import type { MegaCharacter, MegaView } from "./shapes.js";
import { attributeTerms } from "./traits.js";

export interface Weapon {
  readonly id: string;
  readonly damage: number;
  readonly addsBuild: boolean;
}

export function weaponsOf({ sheet: { weapons, guns = {} } }: MegaCharacter): Weapon[] {
  return [
    ...Object.entries(guns).map(([id, damage]) => ({ id, damage, addsBuild: false })),
    ...Object.entries(weapons).map(([id, damage]) => ({ id, damage, addsBuild: true })),
    { id: "Unarmed", damage: 0, addsBuild: true },
  ];
}

export function strongestWeapon(attacker: MegaCharacter): Weapon {
  const dealt = ({ damage, addsBuild }: Weapon): number => damage + (addsBuild ? (attacker.sheet.build ?? 0) : 0);
  return weaponsOf(attacker).reduce((best, weapon) => (dealt(weapon) > dealt(best) ? weapon : best));
}

export function damageTerms(view: MegaView, attacker: MegaCharacter, { id, damage, addsBuild }: Weapon): Modifier[] {
  return [...(addsBuild ? attributeTerms(view, attacker, "build") : []), modifier(harmRules.weaponDamage, id, damage)];
}
