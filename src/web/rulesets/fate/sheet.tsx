import { type ReactNode, useState } from "react";
import { capitalized, lookUp, roughly, signed, sum } from "../../../api/engine.js";
import type { Command } from "../../../api/table.js";
import {
  type Fate,
  type FateCharacter,
  fate,
  intents,
  isMagical,
  isSpirit,
  ladder,
  nameRung,
  ratingOf,
  type Stunt,
  stuntsOf,
  traditionOf,
  weaponsOf,
} from "../../../rulesets/fate/index.js";
import type { Forecast } from "../../screen.js";
import { Listing, Rolls } from "../../sheet/rolls.js";
import { useView } from "../../table/context.js";
import { Chip, Chips } from "../../ui/chips.js";

const difficulties = ladder.filter(({ value }) => value >= 0).toReversed();

const namedStunts = [
  {
    id: "Killing Hands",
    says: "+1 stress with Fight, and always at least 1. Once a scene, a fate point worsens the consequence.",
  },
  { id: "Spirit Hunter", says: "Rolls Fight against spirits, where others roll Will." },
];

function describe(name: string, { skill, intent, bonus, stress, when, note }: Stunt): string {
  const action = intent && `to ${lookUp(intents, intent)?.name}`;
  const gains = [bonus && signed(bonus), stress && `${signed(stress)} stress`].filter(Boolean).join(" and ");
  const rule = skill && gains && `${[gains, "with", skill, action, when].filter(Boolean).join(" ")}.`;
  return [lookUp(namedStunts, name)?.says, rule, note].filter(Boolean).join(" ");
}

/** What is added to the dice. Magic cannot fail, so its line gives the chance of no drain in place of success. */
export function RollSummary({ forecast: { odds, working } }: { forecast: Forecast<Fate> }): ReactNode {
  const noDrain = (odds as { noDrain?: number } | undefined)?.noDrain;
  const terms = working.find(({ on }) => on === "roll")?.modifiers;
  return (
    <>
      {terms && nameRung(sum(terms.map(({ amount }) => amount)))}
      {noDrain !== undefined && <small className="screen-only">{roughly(noDrain)} no drain</small>}
    </>
  );
}

function rollOf(skill: string): Command {
  return isMagical(skill) ? { action: "spell", intent: "overcome", using: skill } : { action: "check", skill };
}

export function Sheet({ character }: { character: FateCharacter }): ReactNode {
  const view = useView(fate);
  const [difficulty, setDifficulty] = useState(2);
  const { sheet } = character;
  const skills = Object.entries(sheet.skills)
    .sort(([, one], [, other]) => other - one)
    .map(([name, rating]) => ({
      name,
      rating: isMagical(name) && traditionOf(character) ? undefined : nameRung(rating),
      command: { ...rollOf(name), difficulty },
    }));
  const weapons = weaponsOf(character).map(({ id, skill, rating }) => ({
    name: id,
    note: `Weapon:${rating}`,
    rating: `${capitalized(skill)} ${signed(ratingOf(character, skill) ?? 0)}`,
    command: { action: "strike", weapon: id },
  }));
  const aspects = sheet.aspects.map((name, index) => ({
    name,
    note: index > 0 ? undefined : isSpirit(character) ? "Its nature" : "High concept",
  }));
  const defenses = [
    sheet.defense !== undefined && { name: `Defense ${signed(sheet.defense)}`, note: "Where no skill is listed" },
    sheet.armor > 0 && { name: `Armor:${sheet.armor}`, note: "Comes off each physical hit" },
  ];
  return (
    <>
      <Rolls title="Weapons" rolls={weapons} />
      <Rolls title="Skills" rolls={skills}>
        <Chips label="Difficulty" scroll>
          {difficulties.map(({ value, name }) => (
            <Chip key={value} pressed={value === difficulty} detail={name} onPress={() => setDifficulty(value)}>
              {signed(value)}
            </Chip>
          ))}
        </Chips>
      </Rolls>
      <Listing title="Aspects" items={aspects} />
      <Listing
        title="Stunts"
        items={stuntsOf(view, character).map(([name, stunt]) => ({ name, note: describe(name, stunt) }))}
      />
      <Listing title="Protection" items={defenses.filter((one) => one !== false)} />
    </>
  );
}
