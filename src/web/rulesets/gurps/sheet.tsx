import type { ReactNode } from "react";
import { entryIn, numeral, signed, total } from "../../../api/engine.js";
import {
  activeDefensesOf,
  attributeNow,
  fetishPools,
  gurps,
  knowledgeOf,
  knownSpells,
  makeDamageDice,
  makeDrainCode,
  mishapWith,
  nameMishap,
  type Person,
  rollables,
  speedOf,
  spiritTypeOf,
  swingAt,
  thrustAt,
  totemOf,
  traitOf,
  usualForce,
  type Weapon,
  weaponsOf,
} from "../../../rulesets/gurps/index.js";
import { Listing, Ratings, Rolls, type SheetRoll } from "../../sheet/rolls.js";
import { useView } from "../../table/context.js";
import { TrackButton } from "../../table/track-button.js";
import { inWords } from "../../ui/chips.js";
import { Gauges } from "../../ui/gauges.js";
import { describeDamage } from "./attack-builder.js";
import { effectOf } from "./spell-gist.js";

type Props = { readonly character: Person };

/** A sheet's defenses are those against an ordinary blow. */
const blow: Weapon = { id: "blow", skill: "DX", dice: 1, adds: 0, type: "crushing", kind: "melee" };

function dotted(...parts: unknown[]): string {
  return parts.filter(Boolean).join(" · ");
}

function Figures({ character }: Props): ReactNode {
  const view = useView(gurps);
  const { speed, move } = speedOf(view, character);
  const st = attributeNow(view, character, "st");
  const [thrust, swing] = [thrustAt(st), swingAt(st)].map(({ dice, adds }) => makeDamageDice(dice, adds));
  const defenses = activeDefensesOf(view, character, blow).map(
    ({ name, terms }) => [name, numeral(total(terms))] as const,
  );
  return (
    <div className="gurps-figures">
      <Ratings ratings={[["Speed", speed], ["Move", move], ["Thrust", thrust], ["Swing", swing], ...defenses]} />
    </div>
  );
}

function Weapons({ character }: Props): ReactNode {
  const view = useView(gurps);
  const rolls = weaponsOf(view, character).map((weapon): SheetRoll => {
    const { id, skill, accuracy, snapShot } = weapon;
    const level = entryIn(character.sheet.skills, skill);
    const trouble = mishapWith(view, character, weapon) && nameMishap(weapon);
    return {
      name: inWords(id),
      note: dotted(
        trouble,
        describeDamage(weapon),
        level && `${inWords(skill)} ${level}`,
        accuracy && `Acc ${accuracy}`,
        snapShot && `SS ${snapShot}`,
      ),
      command: { action: trouble ? "ready" : "attack", weapon: id },
    };
  });
  return <Rolls title="Weapons" rolls={rolls} />;
}

function Magic({ character }: Props): ReactNode {
  const view = useView(gurps);
  const { id, sheet } = character;
  const spells = knownSpells(view, sheet).flatMap((spell): SheetRoll[] => {
    const known = knowledgeOf(sheet, spell);
    if (!known) return [];
    const usual = usualForce(view, character, known);
    const force = `Force ${usual}${usual < known.force ? ` of ${known.force}` : ""}`;
    const note = dotted(
      effectOf(spell),
      `skill ${known.skill}`,
      force,
      `drain ${makeDrainCode(spell.drain)}`,
      ...known.restrictions.map(inWords),
    );
    return [{ name: spell.name, note, command: { action: "spell", spell: spell.id } }];
  });
  const spirits = Object.entries(sheet.conjuring).map(([spirit, skill]): SheetRoll => {
    const level = entryIn(sheet.conjure, spirit);
    return {
      name: inWords(spiritTypeOf(spirit).name),
      note: dotted(`Conjuring ${skill}`, level && `Force ${level}`),
      command: { action: "conjure", spirit },
    };
  });
  const fetishes = fetishPools(view, character);
  return (
    <>
      <Rolls title="Spells" rolls={spells} />
      <Rolls title="Conjuring" rolls={spirits} />
      {fetishes.length > 0 && (
        <div className="card">
          <Gauges gauges={fetishes} control={(track) => <TrackButton of={id} track={track} />} />
        </div>
      )}
      <Listing
        title="Foci"
        items={Object.entries(sheet.foci).map(([name, focus]) => ({
          name: inWords(name),
          note: dotted(
            `${inWords(focus.type)} ${signed(focus.rating)}`,
            focus.for && `for ${inWords(focus.for)}`,
            focus.inactive && "inactive",
          ),
        }))}
      />
    </>
  );
}

function Advantages({ character: { sheet } }: Props): ReactNode {
  const totem = totemOf(useView(gurps), sheet);
  const leveled = {
    "Magic Rating": sheet.magic,
    Initiation: sheet.initiation,
    ...Object.fromEntries(
      Object.entries(sheet.conjure).map(([type, level]) => [`Conjure (${spiritTypeOf(type).name})`, level]),
    ),
    Magery: sheet.magery,
    "Magic Resistance": sheet.magicResistance,
    Charisma: sheet.charisma,
    Toughness: sheet.toughness,
    "Essence Loss": sheet.essenceLoss,
  };
  const names = [
    sheet.metahuman && "Metahuman",
    totem && `${totem.name} totem`,
    sheet.astral && `Astral ${inWords(sheet.astral)}`,
    sheet.combatReflexes && "Combat Reflexes",
    sheet.highPainThreshold && "High Pain Threshold",
    ...Object.entries(leveled).map(([name, level]) => level > 0 && `${name} ${level}`),
    ...(sheet.advantages ?? []),
  ];
  return <Listing title="Advantages and disadvantages" items={names.flatMap((name) => (name ? { name } : []))} />;
}

export function Sheet({ character }: Props): ReactNode {
  const view = useView(gurps);
  const { sheet } = character;
  const all = rollables(character);
  const rollOf = ({ name }: { name: string }): SheetRoll => ({
    name: inWords(name),
    command: { action: "check", trait: name },
  });
  const specialties = Object.entries(sheet.sorcery).map(([category, level]) => `${inWords(category)} ${level}`);
  const skills = all
    .filter(({ trait }) => !trait)
    .map((one) => ({ ...rollOf(one), note: one.id === "sorcery" ? dotted(...specialties) : undefined }));
  const attributes = all.flatMap(({ name, trait }): SheetRoll[] =>
    trait && traitOf(character, trait) !== undefined
      ? [{ ...rollOf({ name }), rating: <b className="gurps-target">{attributeNow(view, character, trait)}</b> }]
      : [],
  );
  const worn = dotted(`PD ${sheet.pd ?? 0}`, `DR ${sheet.dr}`, sheet.kevlar && "weak against impaling");
  return (
    <>
      <div className="gurps-attributes">
        <Rolls title="Attributes" rolls={attributes} />
      </div>
      <Figures character={character} />
      <Weapons character={character} />
      <Magic character={character} />
      <Rolls title="Skills" rolls={skills} />
      <Advantages character={character} />
      <Listing title="Armor" items={sheet.armor ? [{ name: sheet.armor, note: worn }] : []} />
      <Listing title="Cyberware" items={sheet.cyberware.map((name) => ({ name: inWords(name) }))} />
    </>
  );
}
