import type { ReactNode } from "react";
import { lookUp, numeral, total } from "../../../api/engine.js";
import { findCampaignAction } from "../../../api/table.js";
import {
  activeDefensesOf,
  type Gurps,
  gurps,
  makeDamageDice,
  type Person,
  rangeModifier,
  type Weapon,
  weaponsOf,
} from "../../../rulesets/gurps/index.js";
import { Targets } from "../../play/pickers.js";
import { targetsOf } from "../../play/use-command.js";
import type { BuilderProps } from "../../screen.js";
import { useTable, useView } from "../../table/context.js";
import { Chip, Chips, inWords } from "../../ui/chips.js";
import { OddsChips, PickRow } from "./odds-chips.js";
import { TargetSum } from "./target-sum.js";

type Props = BuilderProps<Gurps, "attack">;

const ranges = [2, 4, 7, 10, 15, 30, 70];
const aims = [1, 2, 4];
const allOut = { skill: "+4 to hit", damage: "+2 damage", twice: "Two attacks" } as const;

export function describeDamage({ dice, adds, type }: Weapon): string {
  return `${makeDamageDice(dice, adds)} ${type}`;
}

function Shot({ command, set }: Props): ReactNode {
  const current = rangeModifier(Number(command.range ?? 0), 0).amount;
  const options = aims.map((aim) => {
    const pressed = Number(command.aim) === aim;
    const name = aim === 1 ? "1 turn" : `${aim} turns`;
    const onPress = (): void => set({ aim: pressed ? undefined : aim });
    return { id: name, name, pressed, patch: { aim }, shows: ["success"] as const, onPress };
  });
  return (
    <>
      <Chips label="Yards to the target" scroll>
        {ranges.map((range) => {
          const { amount } = rangeModifier(range, 0);
          return (
            <Chip
              key={range}
              pressed={amount === current}
              detail={numeral(amount + 0)}
              onPress={() => set({ range: amount === 0 ? undefined : range })}
            >
              {range}
            </Chip>
          );
        })}
      </Chips>
      <OddsChips label="After aiming for" command={command} options={options} scroll />
    </>
  );
}

function AllOut({ command, set }: Props): ReactNode {
  const options = (Object.keys(allOut) as (keyof typeof allOut)[]).map((id) => ({
    id,
    name: allOut[id],
    pressed: command.allOut === id,
    patch: { allOut: id },
    shows: ["success", "damage"] as const,
    onPress: () => set({ allOut: command.allOut === id ? undefined : id }),
  }));
  return (
    <OddsChips label="All-Out Attack, with no defense until the next turn" command={command} options={options} scroll />
  );
}

/** Nothing is pressed while the command leaves the defense to the target. */
function Defense({ target, weapon, command, set }: Props & { target: Person; weapon: Weapon }): ReactNode {
  const active = activeDefensesOf(useView(gurps), target, weapon);
  if (active.length === 0) return null;
  const choices = [
    ...active.map(({ id, name, terms }) => ({ id, name, detail: `at ${numeral(total(terms))}` })),
    { id: "none", name: "Unaware", detail: "PD alone" } as const,
  ];
  const current = command.defense ?? (target.player === undefined ? "dodge" : undefined);
  return (
    <Chips label={`${target.name}'s defense`} scroll>
      {choices.map(({ id, name, detail }) => (
        <Chip
          key={id}
          pressed={id === current}
          detail={detail}
          onPress={() => set({ defense: id === current ? undefined : id })}
        >
          {name}
        </Chip>
      ))}
    </Chips>
  );
}

export function AttackBuilder(props: Props): ReactNode {
  const { actor, command, forecast, set } = props;
  const view = useView(gurps);
  const { ruleset, rights } = useTable();
  if (!actor) return null;
  const weapons = weaponsOf(view, actor);
  const weapon = lookUp(weapons, String(command.weapon ?? "")) ?? weapons[0];
  const target = view.character(targetsOf(command)[0]);
  const options = weapons.map((one) => {
    const patch = { weapon: one.id, range: undefined, aim: undefined, allOut: undefined, defense: undefined };
    return {
      id: one.id,
      name: inWords(one.id),
      pressed: one === weapon,
      patch: one === weapon ? { weapon: one.id } : patch,
      shows: ["success", "damage"] as const,
      meanwhile: describeDamage(one),
      onPress: () => set(one === weapon ? { weapon: one.id } : patch),
    };
  });
  return (
    <>
      <PickRow label="Weapon" command={command} options={options} />
      <Targets offer={findCampaignAction(ruleset, "attack")} command={command} set={set} />
      <TargetSum forecast={forecast} on="attack" after={`for ${describeDamage(weapon)}`} />
      {weapon.kind === "melee" ? <AllOut {...props} /> : <Shot {...props} />}
      {target && rights.isGm && <Defense target={target} weapon={weapon} {...props} />}
    </>
  );
}
