import { type ReactNode, useState } from "react";
import { count, lookUp, total } from "../../../api/engine.js";
import {
  attributeIds,
  attributeNow,
  attributes,
  chargesOf,
  defenseTerms,
  describeRolled,
  itemsOf,
  type MegaCharacter,
  type MegaWorld,
  megaworld,
  needsTime,
  type Sphere,
  spellbookOf,
  sphereIds,
  spheres,
  storedIn,
  weaponsOf,
} from "../../../rulesets/megaworld/index.js";
import type { Forecast } from "../../screen.js";
import { Listing, Ratings, Rolls, type SheetRoll } from "../../sheet/rolls.js";
import { useView } from "../../table/context.js";
import { TrackButton } from "../../table/track-button.js";
import { Gauges } from "../../ui/gauges.js";
import { describeWeapon, likelyAttribute, TaskNumbers, usualTaskNumber } from "./skills.js";

type Props = { readonly character: MegaCharacter };

const sides = 6;

/** The dice, and the lowest face that succeeds. */
export function RollSummary({ forecast }: { forecast: Forecast<MegaWorld> }): ReactNode {
  const { setup } = forecast as Forecast<MegaWorld, "check">;
  if (!setup) return null;
  const lowest = Math.max(1, Math.min(sides, setup.threshold + 1));
  return `${count(setup.dice, "die", "dice")}, ${lowest}${lowest < sides ? "+" : "s"}`;
}

function Spells({ character }: Props): ReactNode {
  const book = spellbookOf(useView(megaworld), character);
  const levelOf = (sphere: Sphere): number => character.sheet.spheres[sphere] ?? 0;
  const rollsIn = (sphere: Sphere): SheetRoll[] =>
    book
      .filter(({ known }) => known.sphere === sphere)
      .map(({ id, known: { name, quotient, yields } }) => ({
        name,
        note: `Quotient ${quotient} · by touch${needsTime(yields) ? " · kept up" : ""}`,
        command: { action: "spell", spell: id, keepUp: needsTime(yields) || undefined },
      }));
  return sphereIds
    .filter((sphere) => levelOf(sphere) > 0)
    .sort((one, other) => levelOf(other) - levelOf(one))
    .map((sphere) => (
      <Rolls key={sphere} title={`${spheres[sphere].name} ${levelOf(sphere)}`} rolls={rollsIn(sphere)} />
    ));
}

function Items({ character }: Props): ReactNode {
  const view = useView(megaworld);
  const finished = itemsOf(character).filter(({ item }) => !item.unfinished);
  const rolls = finished.flatMap(({ id, item }) =>
    storedIn(view, item).map(
      ({ id: spell, name, rolled }): SheetRoll => ({
        name: `${id}: ${name}`,
        note: describeRolled(rolled),
        command: { action: "use-item", item: id, spell },
      }),
    ),
  );
  const charges = finished.flatMap(({ id, item }) => (item.source === "charges" ? chargesOf(character, id, item) : []));
  return (
    <Rolls title="Enchanted items" rolls={rolls}>
      <Gauges gauges={charges} control={(track) => <TrackButton of={character.id} track={track} />} />
    </Rolls>
  );
}

export function Sheet({ character }: Props): ReactNode {
  const view = useView(megaworld);
  const [taskNumber, setTaskNumber] = useState(usualTaskNumber);
  const { sheet } = character;
  const weapons = weaponsOf(character);
  const specialized = sheet.specializations.map((id) => ({ id }));
  const skills = Object.entries(sheet.skills)
    .filter(([skill]) => !lookUp(weapons, skill))
    .map(([skill, level]): SheetRoll => {
      const attribute = likelyAttribute(character, skill);
      return {
        name: `${skill} ${level}`,
        note: `${attributes[attribute]}${lookUp(specialized, skill) ? " · specialized" : ""}`,
        command: { action: "check", skill, attribute, taskNumber },
      };
    });
  const hasDefense = sheet.reflexes !== undefined && sheet.power !== undefined;
  return (
    <>
      <div className="megaworld-ratings">
        <Ratings
          ratings={attributeIds.map((id) => [
            attributes[id],
            sheet[id] === undefined ? "–" : attributeNow(view, character, id),
          ])}
        />
      </div>
      <div className="megaworld-ratings">
        <Ratings
          ratings={[
            ["Defense", hasDefense ? total(defenseTerms(view, character)) : "–"],
            ["Damage resistance", sheet.damageResistance],
            [sheet.armor ?? "Armor class", `+${sheet.armorClass}`],
          ]}
        />
      </div>
      <Rolls
        title="Weapons"
        rolls={weapons.map((weapon) => ({
          name: weapon.id,
          note: describeWeapon(view, character, weapon),
          command: { action: "attack", weapon: weapon.id },
        }))}
      />
      <Rolls title="Skills" rolls={skills}>
        <TaskNumbers value={taskNumber} onChange={setTaskNumber} />
      </Rolls>
      <Spells character={character} />
      <Items character={character} />
      <Listing title="Talents" items={(sheet.talents ?? []).map((name) => ({ name }))} />
    </>
  );
}
