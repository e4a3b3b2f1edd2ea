import type { ReactNode } from "react";
import { lookUp } from "../../../api/engine.js";
import { findCampaignAction } from "../../../api/table.js";
import {
  describeWeapon,
  type Genesys,
  genesys,
  rangeBands,
  tagsOf,
  usableWeaponsOf,
} from "../../../rulesets/genesys/index.js";
import { Targets } from "../../play/pickers.js";
import { targetsOf } from "../../play/use-command.js";
import type { Builder, BuilderProps } from "../../screen.js";
import { useView } from "../../table/context.js";
import { Chip, Chips, inWords } from "../../ui/chips.js";
import { type InputProps, Inputs, keyWhile, Situation, situationKeys } from "./inputs.js";
import { QuickManeuvers } from "./maneuvers.js";
import { Pool } from "./pool.js";

const ofShots = ["allyEngaged", "engaged"];
/** What is said of one weapon, and means nothing for the next. */
const particulars = ["range", "autoFire", "stun", ...ofShots];

function AttackBuilder(props: BuilderProps<Genesys, "attack">): ReactNode {
  const { actor } = props;
  const { command, set }: InputProps = props;
  const view = useView(genesys);
  if (!actor) return null;
  const weapons = usableWeaponsOf(view, actor);
  const weapon = command.weapon === undefined ? weapons[0] : lookUp(weapons, String(command.weapon));
  const isShot = weapon !== undefined && tagsOf(weapon.skill).includes("ranged");
  const bands = rangeBands.slice(0, rangeBands.indexOf(weapon?.range ?? "extreme") + 1);
  const keys = [
    ...(weapon?.qualities["auto-fire"] ? ["autoFire"] : []),
    ...(weapon?.skill === "brawl" ? keyWhile(view, actor.id, "may-deal-stun-damage", "stun") : []),
    ...keyWhile(view, targetsOf(command)[0], "holy", "antithesis"),
  ];
  const cleared = Object.fromEntries(particulars.map((key) => [key, undefined]));
  return (
    <>
      <div className="genesys-tray">
        <Pool {...props} />
      </div>
      <Targets offer={findCampaignAction(genesys, "attack")} {...{ command, set }} />
      <Chips label="Weapon" scroll>
        {weapons.map(({ id }) => (
          <Chip key={id} pressed={id === weapon?.id} onPress={() => set({ ...cleared, weapon: id })}>
            {inWords(id)}
          </Chip>
        ))}
      </Chips>
      {weapon && <small>{describeWeapon(weapon)}</small>}
      {isShot && (
        <Chips label="Range" scroll>
          {bands.map((range) => (
            <Chip key={range} pressed={range === (command.range ?? "short")} onPress={() => set({ range })}>
              {inWords(range)}
            </Chip>
          ))}
        </Chips>
      )}
      <QuickManeuvers as={actor.id} />
      <Inputs {...props} keys={keys} />
      <Situation {...props} also={isShot ? ofShots : []} />
    </>
  );
}

export const attackBuilder: Builder<Genesys, "attack"> = {
  keys: ["at", "weapon", "antithesis", ...particulars, ...situationKeys],
  View: AttackBuilder,
};
