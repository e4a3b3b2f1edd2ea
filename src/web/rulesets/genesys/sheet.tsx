import { type ReactNode, useState } from "react";
import {
  type Character,
  characteristicFor,
  characteristics,
  describeDice,
  diceIn,
  type Genesys,
  nameSkill,
  type SkillId,
  skillList,
  tagsOf,
  weaponCatalog,
} from "../../../rulesets/genesys/index.js";
import type { Forecast } from "../../screen.js";
import { Listing, Ratings, Rolls, type SheetRoll } from "../../sheet/rolls.js";
import { Chip, Chips, inWords } from "../../ui/chips.js";
import { Die } from "./die.js";
import type { CheckId } from "./pool.js";

const difficulties = ["simple", "easy", "average", "hard", "daunting", "formidable"];

export function RollSummary({ forecast }: { forecast: Forecast<Genesys> }): ReactNode {
  const pool = (forecast as Forecast<Genesys, CheckId>).setup?.check?.pool;
  return (
    pool && (
      <span className="genesys-line-pool" role="img" aria-label={describeDice(pool)}>
        {diceIn(pool).map(({ name }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: dice have no identity but their place.
          <Die key={index} die={name} />
        ))}
      </span>
    )
  );
}

export function Sheet({ character: { sheet } }: { character: Character }): ReactNode {
  const [difficulty, setDifficulty] = useState("average");
  const skillRoll = ({ id }: { id: SkillId }): SheetRoll => ({
    name: nameSkill(id),
    note: `${inWords(characteristicFor(id))}${sheet.skills[id] ? `, rank ${sheet.skills[id]}` : ""}`,
    command: { action: "check", skill: id, difficulty },
  });
  const trained = skillList.filter(({ id }) => sheet.skills[id]);
  const untrained = skillList.filter(({ id }) => !sheet.skills[id] && !tagsOf(id).includes("magic"));
  const weapons = Object.entries(sheet.weapons).map(([name, written]) => ({
    name,
    note: weaponCatalog.describe({ id: name, name, written }),
    command: { action: "attack", weapon: name },
  }));
  return (
    <>
      <Ratings ratings={characteristics.map((name) => [inWords(name), sheet[name] ?? "–"])} />
      <Rolls title="Weapons" rolls={weapons} />
      <Rolls title="Skills" rolls={[...trained, ...untrained].map(skillRoll)}>
        <Chips label="Difficulty" scroll>
          {difficulties.map((one) => (
            <Chip key={one} pressed={one === difficulty} onPress={() => setDifficulty(one)}>
              {inWords(one)}
            </Chip>
          ))}
        </Chips>
      </Rolls>
      <Listing title="Talents" items={sheet.talents.map((id) => ({ name: inWords(id) }))} />
      <Listing
        title="Foci"
        items={Object.entries(sheet.foci).map(([name, { type }]) => ({ name, note: inWords(type) }))}
      />
    </>
  );
}
