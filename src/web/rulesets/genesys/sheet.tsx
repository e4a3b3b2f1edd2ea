import { type ReactNode, use, useState } from "react";
import { lookUp, signed } from "../../../api/engine.js";
import {
  type Character,
  careerSkillsOf,
  characteristicFor,
  characteristics,
  type DiceCounts,
  defenseRatingsOf,
  describeDice,
  describeWeapon,
  diceIn,
  difficultyNames,
  dispel,
  type Genesys,
  genesys,
  implementCatalog,
  nameSkill,
  ranksOf,
  ratingOf,
  repertoireOf,
  type SkillId,
  skillPoolOf,
  tagsOf,
  thresholdOf,
  tierOf,
  usableWeaponsOf,
  usualSkill,
  type View,
} from "../../../rulesets/genesys/index.js";
import type { Forecast } from "../../screen.js";
import { Listing, RollerContext, Rolls, type SheetRoll } from "../../sheet/rolls.js";
import { useView } from "../../table/context.js";
import { inWords } from "../../ui/chips.js";
import { Die } from "./die.js";
import { Experience } from "./experience.js";
import type { CheckId } from "./pool.js";
import { DifficultyChips, skillsOf } from "./skill-picker.js";

type Props = { readonly character: Character };

const mostPips = 5;

function LinePool({ pool }: { pool: DiceCounts }): ReactNode {
  return (
    <span className="genesys-line-pool" role="img" aria-label={describeDice(pool)}>
      {diceIn(pool).map(({ name }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: dice have no identity but their place.
        <Die key={index} die={name} />
      ))}
    </span>
  );
}

export function RollSummary({ forecast }: { forecast: Forecast<Genesys> }): ReactNode {
  const pool = (forecast as Forecast<Genesys, CheckId>).setup?.check?.pool;
  return pool && <LinePool pool={pool} />;
}

function Numbers({ character }: Props): ReactNode {
  const view = useView(genesys);
  const { kind, tradition, adversary, silhouette, essence } = character.sheet;
  const { melee, ranged } = defenseRatingsOf(view, character);
  const derived = [
    ["Wound threshold", thresholdOf(view, character, "wounds")],
    ["Strain threshold", thresholdOf(view, character, "strain")],
    ["Melee defense", melee],
    ["Ranged defense", ranged],
  ] as const;
  const traits = [
    inWords(kind),
    tradition && inWords(tradition),
    adversary > 0 && `Adversary ${adversary}`,
    silhouette !== 1 && `Silhouette ${silhouette}`,
    kind !== "summon" && `Essence ${essence}`,
  ];
  return (
    <section className="card stack" aria-label="Characteristics">
      <h2>{traits.filter(Boolean).join(" · ")}</h2>
      <dl className="genesys-numbers round">
        {characteristics.map((name) => (
          <div key={name}>
            <dt>{inWords(name)}</dt>
            <dd>{ratingOf(view, character, name) ?? "–"}</dd>
          </div>
        ))}
      </dl>
      <dl className="genesys-numbers">
        {derived.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value ?? "–"}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function groupOf(skill: SkillId): string {
  const kind = (["combat", "social"] as const).find((tag) => tagsOf(skill).includes(tag));
  return kind ?? (skill.startsWith("knowledge") ? "knowledge" : "general");
}

function Skills({ character }: Props): ReactNode {
  const [difficulty, setDifficulty] = useState("average");
  const { trained, untrained } = skillsOf(character);
  const career = tierOf(character) === "character" ? careerSkillsOf(character) : [];
  const rollOf = (skill: SkillId): SheetRoll => {
    const ranks = ranksOf(character, skill);
    const pips = ranks > 0 && "●".repeat(ranks).padEnd(mostPips, "○");
    return {
      name: nameSkill(skill),
      note: [pips, inWords(characteristicFor(skill)), career.includes(skill) && "career"].filter(Boolean).join(" · "),
      command: { action: "check", skill, difficulty },
    };
  };
  const chips = <DifficultyChips value={difficulty} onPick={setDifficulty} />;
  return (
    <>
      <Rolls title="Skills" rolls={trained.map(rollOf)}>
        {chips}
      </Rolls>
      {["general", "combat", "social", "knowledge"].map((group) => (
        <Rolls
          key={group}
          title={`Untrained ${group} skills`}
          rolls={untrained.filter((skill) => groupOf(skill) === group).map(rollOf)}
        >
          {group === "general" && chips}
        </Rolls>
      ))}
    </>
  );
}

function talentsOf({ sheet: { talents, otherTalents = {} } }: Character): { name: string; note?: string }[] {
  const written = Object.entries(otherTalents).toSorted(([, a], [, b]) => a.tier - b.tier);
  const names = written.map(([id]) => ({ id }));
  return [
    ...talents.filter((id) => !lookUp(names, id)).map((id) => ({ name: inWords(id) })),
    ...written.map(([name, { tier, ranks, says = "" }]) => ({
      name: ranks ? `${name} ${ranks}` : name,
      note: `Tier ${tier}. ${says}`,
    })),
  ];
}

function fociOf(view: View, { sheet }: Character): { name: string; note?: string }[] {
  return Object.entries(sheet.foci).map(([name, { type, effects }]) => {
    const implement = lookUp(implementCatalog.under(view.packs), type);
    const benefit = effects.length > 0 ? `It pays for ${effects.map(inWords).join(" and ")}.` : implement?.says;
    const damage = implement?.damage ? `, +${implement.damage} to an Attack` : "";
    return { name, note: `${implement?.name ?? inWords(type)}${damage}. ${benefit ?? ""}` };
  });
}

export function Sheet({ character }: Props): ReactNode {
  const view = useView(genesys);
  const { target } = use(RollerContext);
  // With nobody to aim at there is no whole pool, so the skill's own dice stand in.
  const unaimed = (skill?: SkillId): ReactNode =>
    target || !skill ? undefined : <LinePool pool={skillPoolOf(view, character, skill)} />;
  const weapons = usableWeaponsOf(view, character).map(
    (weapon): SheetRoll => ({
      name: inWords(weapon.id),
      note: describeWeapon(weapon),
      rating: unaimed(weapon.skill),
      command: { action: "attack", weapon: weapon.id },
    }),
  );
  const spells = repertoireOf(view, character).known.map((spell): SheetRoll => {
    const skill = usualSkill(character, spell, false);
    const note = [
      difficultyNames[spell.difficulty],
      spell.range && `${spell.range} range`,
      spell.concentration && "concentration",
    ];
    return {
      name: spell.name,
      note: skill === "qi" ? "Easy, before any power" : note.filter(Boolean).join(", "),
      rating: spell.hostile || spell.id === dispel.id ? unaimed(skill) : undefined,
      command: { action: "spell", spell: spell.id },
    };
  });
  const powers = Object.entries(character.sheet.powers).map(([name, { cost, says = "" }]) => ({
    name,
    note: `Difficulty ${signed(cost)}. ${says}`,
  }));
  return (
    <>
      <Numbers character={character} />
      <Rolls title="Weapons" rolls={weapons} />
      <Rolls title="Spells" rolls={spells} />
      <Listing title="Foci" items={fociOf(view, character)} />
      <Listing title="Own powers" items={powers} />
      <Skills character={character} />
      <Listing title="Talents" items={talentsOf(character)} />
      {tierOf(character) === "character" && <Experience character={character} />}
    </>
  );
}
