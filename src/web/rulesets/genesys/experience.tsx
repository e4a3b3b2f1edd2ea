import { type ReactNode, useState } from "react";
import type { Command } from "../../../api/table.js";
import {
  type Advance,
  type Character,
  careerSkillsOf,
  characteristics,
  dedication,
  dedicationTo,
  highestTier,
  magicSkillOf,
  newTalent,
  nextRank,
  nextRating,
  nextTalentRank,
} from "../../../rulesets/genesys/index.js";
import { useCommands, useTable } from "../../table/context.js";
import { Button } from "../../ui/buttons.js";
import { Chip, Chips } from "../../ui/chips.js";
import { Disclosure } from "../../ui/disclosure.js";
import { TextInput, Toggle } from "../../ui/inputs.js";
import { skillsOf } from "./skill-picker.js";

type Props = { readonly character: Character };
type Offer = readonly [advance: Advance, wish: Command];

const awards = [5, 10, 15, 20, 25];
const tiers = Array.from({ length: highestTier }, (_, index) => index + 1);

function Offers({ character, offers, onBought }: Props & { offers: readonly Offer[]; onBought?(): void }): ReactNode {
  const { begin } = useCommands();
  const { id, sheet } = character;
  return (
    <ul className="genesys-items">
      {offers.map(([{ name, cost, barred }, wish]) => (
        <li key={name}>
          <button
            type="button"
            disabled={barred !== undefined || cost > (sheet.xp ?? 0)}
            onClick={async () => (await begin({ action: "advance", as: id, ...wish })) && onBought?.()}
          >
            <span>
              {name} <small>{barred}</small>
            </span>
            <b>{cost}&nbsp;XP</b>
          </button>
        </li>
      ))}
    </ul>
  );
}

function NewTalent({ character }: Props): ReactNode {
  const blank = { name: "", says: "", tier: 1, ranked: false };
  const [form, setForm] = useState(blank);
  const { tier, ranked } = form;
  const [name, says] = [form.name.trim(), form.says.trim() || undefined];
  const advance = nextTalentRank(character, name) ?? newTalent(character, name, { tier, says, ranks: undefined });
  return (
    <>
      <TextInput label="A new talent" value={form.name} onChange={(typed) => setForm({ ...form, name: typed })} />
      <TextInput label="What it does" value={form.says} onChange={(typed) => setForm({ ...form, says: typed })} />
      <Chips label="Tier">
        {tiers.map((one) => (
          <Chip key={one} pressed={one === tier} onPress={() => setForm({ ...form, tier: one })}>
            {one}
          </Chip>
        ))}
      </Chips>
      <Toggle label="Ranked" value={ranked} onChange={(on) => setForm({ ...form, ranked: on })} />
      {name && (
        <Offers
          character={character}
          offers={[[advance, { talent: name, tier, ranked, says }]]}
          onBought={() => setForm(blank)}
        />
      )}
    </>
  );
}

function Shop({ character }: Props): ReactNode {
  const { atCreation, otherTalents = {} } = character.sheet;
  const { trained, untrained } = skillsOf(character);
  const career = careerSkillsOf(character);
  const skills = [...new Set([...career, ...[magicSkillOf(character) ?? []].flat(), ...trained, ...untrained])];
  const ranks = (isCareer: boolean): Offer[] =>
    skills
      .filter((skill) => career.includes(skill) === isCareer)
      .map((skill) => [nextRank(character, skill), { skill }]);
  const ratings = characteristics.map(
    (characteristic): Offer =>
      atCreation
        ? [nextRating(character, characteristic), { characteristic }]
        : [dedicationTo(character, characteristic), { talent: dedication, characteristic }],
  );
  const talents = Object.entries(otherTalents).flatMap(([talent, { ranks }]): Offer[] => {
    const advance = ranks && nextTalentRank(character, talent);
    return advance ? [[advance, { talent }]] : [];
  });
  return (
    <>
      <Disclosure summary="Buy a career skill">
        <Offers character={character} offers={ranks(true)} />
      </Disclosure>
      <Disclosure summary="Buy another skill">
        <Offers character={character} offers={ranks(false)} />
      </Disclosure>
      <Disclosure summary="Buy a talent">
        <Offers character={character} offers={talents} />
        <NewTalent character={character} />
      </Disclosure>
      <Disclosure summary="Raise a characteristic">
        <Offers character={character} offers={ratings} />
      </Disclosure>
    </>
  );
}

export function Experience({ character }: Props): ReactNode {
  const { rights } = useTable();
  const { begin } = useCommands();
  const { id, sheet } = character;
  const { xp = 0, xpEarned = 0, atCreation } = sheet;
  return (
    <section className="card stack" aria-label="Experience">
      <h2>Experience</h2>
      <p>
        <b>{xp} XP</b> to spend{atCreation ? " on creating the character" : `, and ${xpEarned} earned in play`}
      </p>
      <div className="screen-only">
        {rights.plays(id) && xp > 0 && <Shop character={character} />}
        {rights.isGm && (
          <Chips label="Award XP">
            {awards.map((amount) => (
              <Button
                key={amount}
                label={String(amount)}
                aria-label={`Award ${amount} XP`}
                onClick={() => begin({ action: "award", at: id, xp: amount })}
              />
            ))}
          </Chips>
        )}
      </div>
    </section>
  );
}
