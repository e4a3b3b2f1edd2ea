import { type ReactNode, useState } from "react";
import { type Block, lookUp } from "../../../api/engine.js";
import { conjurableWeapons, creaturesFor, describeWeapon, genesys } from "../../../rulesets/genesys/index.js";
import { useView } from "../../table/context.js";
import { Chip, Chips } from "../../ui/chips.js";
import { TextInput } from "../../ui/inputs.js";
import type { InputProps } from "./inputs.js";

/** What Conjure calls. A pick brings the effects that it needs, and a creature comes as an ally. */
export function SummonsPicker({ command, actor, set }: InputProps): ReactNode {
  const view = useView(genesys);
  const [creatures, weapons] = [creaturesFor(view, view.character(actor?.id)), conjurableWeapons(view)];
  const block = lookUp(creatures, String(command.creature ?? ""));
  const weapon = lookUp(weapons, String(command.weapon ?? ""));
  const [wantsOther, setWantsOther] = useState(false);
  // The one that was picked on arrival comes first, so as to be in view.
  const [first] = useState(block?.id);
  const isOther = wantsOther || (command.creature !== undefined && !block);
  const effects = [command.effects ?? []].flat();

  function call(what: object, add: readonly string[], drop = ""): void {
    const wanted = [...effects.filter((id) => id !== drop), ...add.filter((id) => !effects.includes(id))];
    setWantsOther(false);
    set({ at: [], creature: undefined, weapon: undefined, ...what, effects: wanted.length > 0 ? wanted : undefined });
  }
  const needs = ({ sheet }: Block): string[] => [
    ...(command.creature === undefined ? ["summon-ally"] : []),
    ...(Number(sheet.silhouette) > 1 ? ["grand-summon"] : []),
  ];

  return (
    <>
      <Chips label="A creature" scroll>
        {creatures
          .toSorted((a, b) => Number(b.id === first) - Number(a.id === first))
          .map((one) => (
            <Chip key={one.id} pressed={one === block} onPress={() => call({ creature: one.name }, needs(one))}>
              {one.name}
            </Chip>
          ))}
        <Chip pressed={isOther} onPress={() => [call({}, []), setWantsOther(true)]}>
          Another…
        </Chip>
      </Chips>
      {block?.summary && <small>{block.summary}</small>}
      {isOther && (
        <TextInput
          label="Creature"
          value={String(command.creature ?? "")}
          onChange={(typed) => set({ creature: typed || undefined })}
        />
      )}
      <Chips label="Or a weapon" scroll>
        {weapons.map((one) => (
          <Chip
            key={one.id}
            pressed={one === weapon}
            onPress={() =>
              one === weapon
                ? call({}, [])
                : call({ weapon: one.name }, one.twoHanded ? ["medium-summon"] : [], "summon-ally")
            }
          >
            {one.name}
          </Chip>
        ))}
      </Chips>
      {weapon && <small>{describeWeapon(weapon)}</small>}
    </>
  );
}
