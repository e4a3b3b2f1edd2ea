import { type ReactNode, useState } from "react";
import { signed } from "../../../api/engine.js";
import type { FateCharacter } from "../../../rulesets/fate/index.js";
import { Listing, Rolls } from "../../sheet/rolls.js";
import { Chip, Chips, inWords } from "../../ui/chips.js";

const difficulties = [0, 1, 2, 3, 4, 5, 6];

export function Sheet({ character: { sheet } }: { character: FateCharacter }): ReactNode {
  const [difficulty, setDifficulty] = useState(2);
  const skills = Object.entries(sheet.skills)
    .sort(([, one], [, other]) => other - one)
    .map(([name, rating]) => ({ name, rating: signed(rating), command: { action: "check", skill: name, difficulty } }));
  const weapons = Object.entries(sheet.weapons ?? {}).map(([name, { skill, rating }]) => ({
    name,
    note: `${inWords(skill)}, Weapon:${rating}`,
    command: { action: "strike", weapon: name },
  }));
  return (
    <>
      <Listing title="Aspects" items={sheet.aspects.map((name) => ({ name }))} />
      <Rolls title="Weapons" rolls={weapons} />
      <Rolls title="Skills" rolls={skills}>
        <Chips label="Difficulty" scroll>
          {difficulties.map((one) => (
            <Chip key={one} pressed={one === difficulty} onPress={() => setDifficulty(one)}>
              {signed(one)}
            </Chip>
          ))}
        </Chips>
      </Rolls>
      <Listing title="Stunts" items={Object.entries(sheet.stunts).map(([name, { when }]) => ({ name, note: when }))} />
    </>
  );
}
