import { type ReactNode, useState } from "react";
import { lookUp } from "../../../api/engine.js";
import type { Command } from "../../../api/table.js";
import {
  type Cortex,
  type CortexCharacter,
  cortex,
  difficulties,
  hasFullSheet,
  isWeapon,
  nameOf,
  type Trait,
  traitsOf,
} from "../../../rulesets/cortex/index.js";
import type { Forecast } from "../../screen.js";
import { Rolls, type SheetRoll } from "../../sheet/rolls.js";
import { useView } from "../../table/context.js";
import { Chip, Chips, inWords } from "../../ui/chips.js";
import { Card } from "../../ui/heading.js";
import { CortexDie, Pool } from "./die.js";
import type { RollId } from "./option-chips.js";

export function RollSummary({ forecast }: { forecast: Forecast<Cortex> }): ReactNode {
  const pool = (forecast as Forecast<Cortex, RollId>).setup?.caster?.pool;
  return pool && <Pool label="Pool" dice={pool} small />;
}

const magicSkills = [
  { id: "Sorcery", command: { action: "spell", purpose: "overcome" } },
  { id: "Conjuration", command: { action: "conjure" } },
];

function noteOf({ signature }: Trait): string | undefined {
  if (!signature) return undefined;
  const { type, armor, sustains, unbound } = signature;
  const notes = [armor ? "Armor" : inWords(type), sustains && "holds a spell", unbound && "not yet bound"];
  return notes.filter(Boolean).join(", ");
}

function TraitSet({ title, traits }: { title: string; traits: readonly Trait[] }): ReactNode {
  if (traits.length === 0) return null;
  return (
    <Card title={title}>
      <ul className="cortex-traits">
        {traits.map((trait) => (
          <li key={trait.id}>
            <span>
              {trait.id} <small>{noteOf(trait)}</small>
            </span>
            <CortexDie die={nameOf(trait.rank)} />
          </li>
        ))}
      </ul>
    </Card>
  );
}

/** The trait sets with their dice. A skill or a weapon rolls with the Approach that is lit. */
export function Sheet({ character }: { character: CortexCharacter }): ReactNode {
  const all = traitsOf(useView(cortex), character).filter(({ effect }) => !effect);
  const inSet = (set: Trait["set"]): Trait[] => all.filter((one) => one.set === set).sort((a, b) => b.rank - a.rank);
  const [picked, setApproach] = useState<string>();
  const [difficulty, setDifficulty] = useState("challenging");
  const approaches = inSet("Approach");
  const approach = (approaches.find(({ id }) => id === picked) ?? approaches[0])?.id;
  const rolling = (command: Command, ...traits: string[]): Command => ({
    ...command,
    with: [...(approach ? [approach] : []), ...traits],
  });
  const skills = inSet("skill").map(({ id, rank }): SheetRoll => {
    const magic = lookUp(magicSkills, id);
    const command = magic ? rolling(magic.command) : rolling({ action: "test" }, id);
    return { name: id, note: nameOf(rank), command: { ...command, difficulty } };
  });
  const weapons = all.filter(isWeapon).map(({ id, rank, signature }) => ({
    name: id,
    note: `${nameOf(rank)}, ${signature?.skill}`,
    command: rolling({ action: "attack" }, id),
  }));
  const usual = { name: "Attack", command: rolling({ action: "attack" }) };
  const untrained = {
    name: hasFullSheet(character) ? "Untrained" : "Any test",
    command: rolling({ action: "test", difficulty }),
  };
  return (
    <>
      {approaches.length > 0 && (
        <Card title="Approaches">
          <div className="cortex-stances">
            {approaches.map(({ id, rank }) => (
              <label key={id}>
                <input type="radio" name="approach" checked={id === approach} onChange={() => setApproach(id)} />
                <CortexDie die={nameOf(rank)} /> {id}
              </label>
            ))}
          </div>
        </Card>
      )}
      <Rolls
        title="Attacks"
        rolls={weapons.length === 0 || character.sheet.attack.length > 0 ? [usual, ...weapons] : weapons}
      />
      <Rolls title="Skills" rolls={[...skills, untrained]}>
        <Chips label="Difficulty" scroll>
          {difficulties.map(({ name, dice }) => (
            <Chip key={name} pressed={name === difficulty} detail={dice} onPress={() => setDifficulty(name)}>
              {inWords(name)}
            </Chip>
          ))}
        </Chips>
      </Rolls>
      <TraitSet title="Aspects" traits={inSet("Aspect")} />
      <TraitSet title="Specializations" traits={inSet("specialization")} />
      <TraitSet title="Signature Assets" traits={inSet("Signature Asset").filter((one) => !isWeapon(one))} />
      <TraitSet title="Assets" traits={inSet("asset")} />
    </>
  );
}
