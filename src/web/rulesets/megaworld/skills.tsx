import type { ReactNode } from "react";
import { count, entryIn, lookUp, total } from "../../../api/engine.js";
import { findCampaignAction } from "../../../api/table.js";
import {
  type Attribute,
  attributeIds,
  attributes,
  damageTerms,
  levelIn,
  type MegaCharacter,
  type MegaView,
  type MegaWorld,
  megaworld,
  strongestWeapon,
  weaponsOf,
} from "../../../rulesets/megaworld/index.js";
import { Targets } from "../../play/pickers.js";
import type { BuilderProps } from "../../screen.js";
import { useTable, useView } from "../../table/context.js";
import { Chip, Chips, inWords } from "../../ui/chips.js";

const taskNumbers = [2, 3, 4, 5, 6, 7, 8];
export const usualTaskNumber = 4;

const likelyAttributes: readonly (readonly [RegExp, Attribute])[] = [
  [/stealth|acrobat|dodg|driv|pilot|rid|sleight/i, "reflexes"],
  [/athlet|climb|swim|lift|endur|wrestl/i, "build"],
  [/persua|charm|intimid|decei|decep|lead|perform|bargain/i, "charisma"],
];

/** The game ties no skill to an attribute, so this is only where a roll starts. */
export function likelyAttribute(character: MegaCharacter, skill: string): Attribute {
  if (entryIn(character.sheet.spheres, skill) !== undefined) return "power";
  if (lookUp(weaponsOf(character), skill)) return "reflexes";
  return likelyAttributes.find(([pattern]) => pattern.test(skill))?.[1] ?? "intellect";
}

export function describeWeapon(
  view: MegaView,
  wielder: MegaCharacter,
  weapon: ReturnType<typeof strongestWeapon>,
): string {
  const isKnown = !weapon.addsBuild || wielder.sheet.build !== undefined;
  const damage = isKnown ? total(damageTerms(view, wielder, weapon)) : `Build + ${weapon.damage}`;
  return `${damage} damage · skill ${levelIn(wielder, weapon.id)}`;
}

export function TaskNumbers({ value, onChange }: { value: unknown; onChange(taskNumber: number): void }): ReactNode {
  return (
    <Chips label="Task number" scroll>
      {taskNumbers.map((one) => (
        <Chip key={one} pressed={one === Number(value)} onPress={() => onChange(one)}>
          {one}
        </Chip>
      ))}
    </Chips>
  );
}

export function CheckBuilder({ actor, command, set }: BuilderProps<MegaWorld, "check">): ReactNode {
  if (!actor) return null;
  const { sheet } = actor;
  const skills = Object.entries({ ...sheet.skills, ...sheet.spheres }).map(([id, level]) => ({ id, level }));
  const typed = command.skill === undefined ? undefined : String(command.skill);
  const chosen = typed === undefined ? undefined : lookUp(skills, typed);
  const offered = typed === undefined || chosen ? skills : [{ id: typed, level: 0 }, ...skills];
  const pick = (skill: string): void => {
    const likely = likelyAttribute(actor, skill);
    set({ skill, ...(sheet[likely] !== undefined && { attribute: likely }) });
  };
  return (
    <>
      <Chips label="Skill">
        {offered.map(({ id, level }) => {
          const pressed = id === (chosen?.id ?? typed);
          return (
            <Chip key={id} pressed={pressed} onPress={() => (pressed ? set({ skill: undefined }) : pick(id))}>
              {inWords(id)} {level}
            </Chip>
          );
        })}
      </Chips>
      <Chips label="Attribute" scroll>
        {attributeIds.flatMap((id) => {
          const dice = sheet[id];
          return dice === undefined ? (
            []
          ) : (
            <Chip
              key={id}
              pressed={id === command.attribute}
              detail={count(dice, "die", "dice")}
              onPress={() => set({ attribute: id })}
            >
              {attributes[id]}
            </Chip>
          );
        })}
      </Chips>
      <TaskNumbers value={command.taskNumber} onChange={(taskNumber) => set({ taskNumber })} />
    </>
  );
}

const volleys = [
  { name: "Burst", detail: "+2 damage", fire: "burst", forAccuracy: undefined },
  { name: "Tight burst", detail: "2 easier to hit", fire: "burst", forAccuracy: true },
  { name: "Full auto", detail: "+4 damage", fire: "full-auto", forAccuracy: undefined },
  { name: "Spray", detail: "4 easier to hit", fire: "full-auto", forAccuracy: true },
] as const;

const singleShot = { fire: undefined, forAccuracy: undefined };

export function AttackBuilder({ actor, command, set }: BuilderProps<MegaWorld, "attack">): ReactNode {
  const view = useView(megaworld);
  const { ruleset } = useTable();
  if (!actor) return null;
  const weapons = weaponsOf(actor);
  const weapon = lookUp(weapons, String(command.weapon ?? "")) ?? strongestWeapon(actor);
  return (
    <>
      <Chips label="Weapon" scroll>
        {weapons.map((one) => (
          <Chip
            key={one.id}
            pressed={one.id === weapon.id}
            detail={describeWeapon(view, actor, one)}
            onPress={() => set({ weapon: one.id, ...singleShot })}
          >
            {one.id}
          </Chip>
        ))}
      </Chips>
      <Targets offer={findCampaignAction(ruleset, "attack")} command={command} set={set} />
      {!weapon.addsBuild && (
        <Chips label="If it is automatic" scroll>
          {volleys.map(({ name, detail, ...patch }) => {
            const pressed = command.fire === patch.fire && Boolean(command.forAccuracy) === Boolean(patch.forAccuracy);
            return (
              <Chip key={name} pressed={pressed} detail={detail} onPress={() => set(pressed ? singleShot : patch)}>
                {name}
              </Chip>
            );
          })}
        </Chips>
      )}
    </>
  );
}
