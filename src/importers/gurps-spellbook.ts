import { lookUp } from "../engine/basics/index.js";
import type { Favorite } from "../engine/campaigns/index.js";
import type { GurpsSheet } from "../rulesets/gurps/campaign/shapes.js";
import { spells } from "../rulesets/gurps/content/spells.js";
import { byName, fitNamed } from "./fitting.js";
import { firstNamed, type Lookup } from "./lookup.js";
import type { Notes } from "./notes.js";

export type CustomSpell = Partial<GurpsSheet["customSpells"][string]>;

export interface ForeignSpell {
  readonly name: string;
  /** Its name in its own game's list. */
  readonly commonName: string;
  readonly skill: number;
  /** What it is if the game has no counterpart. */
  readonly custom: CustomSpell;
}

interface Spellbook {
  readonly sheet: { readonly spells: object; readonly customSpells: object };
  readonly favorites: Record<string, Favorite>;
}

export const mostMagic = 6;
const mostSpells = 200;
const mostFavorites = 3;

/** Learns another game's spells, each as the listed one of its name or of `counterparts`, or else as a custom one. */
export function learnSpells(
  foreign: readonly ForeignSpell[],
  counterparts: Lookup<string>,
  force: number,
  notes: Notes,
): Spellbook {
  const learned = fitNamed("Spells", foreign, mostSpells, notes).map((spell) => {
    const listed = lookUp(spells, spell.name) ?? lookUp(spells, firstNamed(counterparts, [spell.commonName]) ?? "");
    return { ...spell, listed, key: listed?.id ?? spell.name };
  });
  const custom = learned.filter(({ listed }) => !listed);
  const matched = learned.flatMap(({ name, listed }) =>
    listed ? (name === listed.name ? name : `${name} as ${listed.name}`) : [],
  );
  notes.converted("Spells that become the game's own", matched);
  notes.guessed("Custom spells to finish, each with a guess at its type, drain and damage", custom);
  if (learned.length > 0) notes.guessed(`Every spell is known up to Force ${force}, the caster's Magic.`);
  const harms = ({ listed, custom }: (typeof learned)[number]): number =>
    Number(Boolean(listed ? listed.damage : custom.damageLevel));
  const handy = learned
    .filter(({ listed }) => listed?.effect?.kind !== "attribute" && !listed?.limit)
    .sort((a, b) => harms(b) - harms(a))
    .slice(0, mostFavorites);
  // Where two spells have one counterpart, the better skill is written last.
  const known = learned.toSorted((a, b) => a.skill - b.skill).map(({ key, skill }) => [key, { skill, force }]);
  return {
    sheet: { spells: Object.fromEntries(known), customSpells: byName(custom, (spell) => spell.custom) },
    favorites: byName(handy, ({ key }) => ({ action: "spell", spell: key })),
  };
}
