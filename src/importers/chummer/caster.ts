import type { CharacterDocument } from "../../engine/campaigns/index.js";
import { byName, fitName, fitNamed } from "../fitting.js";
import { firstMatch, type Lookup } from "../lookup.js";
import type { Notes } from "../notes.js";
import { tidy } from "../part.js";
import { type Rated, type Runner, type RunnerSpell, type RunnerSpirit, wholeEssence } from "./read.js";

type Tradition = "mage" | "shaman";
export type Role = Tradition | "adept";

interface KnownSpell extends RunnerSpell {
  /** Its name without what this caster chose for it. */
  readonly commonName: string;
}

/** What every conversion starts from: a runner's magic, in names that a sheet takes. */
export interface Caster {
  readonly runner: Runner;
  readonly name: string;
  readonly tradition?: Tradition;
  readonly roles: readonly Role[];
  /** 0 for the mundane. */
  readonly magic: number;
  /** In whole points, rounded up. */
  readonly essenceLoss: number;
  readonly spells: readonly KnownSpell[];
  readonly powers: readonly Rated[];
  readonly foci: readonly Rated[];
  readonly spirits: readonly RunnerSpirit[];
}

/** Matched against the tradition's name, and failing that its drain. */
export const traditions: Lookup<Tradition> = [
  [["Hermetic", "Theurgy", "Chaos", "Black Magic", "Qabbalism", "Wuxing", "LOG"], "mage"],
  [["Shamanic", "Shaman", "Aztec", "Druid", "Druidic", "Shinto", "Sioux", "Vodou", "Wicca", "CHA"], "shaman"],
];

/** Within these, every game's lists and favorites have room for all of them. */
const most = { spells: 50, powers: 20, foci: 9, spirits: 10 };

/** "Increase [Attribute]" for WIL is "Increase WIL". */
function titled<T extends { name: string; extra: string }>(item: T): T {
  const { name, extra } = item;
  const filled = name.replace(/\[[^\]]*\]/, () => extra);
  return { ...item, name: extra === "" ? name : filled === name ? `${name} (${extra})` : filled };
}

const namedAttribute =
  /(?<=^(In|De)crease )(BOD|AGI|REA|STR|CHA|INT|LOG|WIL|Body|Agility|Reaction|Strength|Charisma|Intuition|Logic|Willpower)$/i;

function known(spell: RunnerSpell): KnownSpell {
  return { ...titled(spell), commonName: spell.name.replace(namedAttribute, "Attribute") };
}

function traditionOf({ tradition, drain }: Runner, notes: Notes): Tradition {
  const named = firstMatch(traditions, tradition);
  const found = named ?? firstMatch(traditions, drain) ?? "mage";
  const source = tradition ? `The tradition ${tradition}` : "Having no tradition";
  notes[named ? "converted" : "guessed"](`${source} makes a ${found}.`);
  return found;
}

export function casterOf(runner: Runner, notes: Notes): Caster {
  const magic = runner.magician || runner.adept ? Math.max(0, runner.attributes.MAG) : 0;
  const tradition = runner.magician && magic > 0 ? traditionOf(runner, notes) : undefined;
  const isAdept = runner.adept && magic > 0;
  function kept<T extends { name: string }>(list: keyof typeof most, items: readonly T[], usable: unknown): T[] {
    if (usable) return fitNamed(`The ${list}`, items, most[list], notes);
    notes.leftOut(`The ${list} of someone who cannot use them`, items);
    return [];
  }
  const spells = kept("spells", runner.spells.map(known), tradition);
  const preparations = spells.filter(({ alchemical }) => alchemical);
  notes.guessed("Alchemical preparations are cast as spells", preparations);
  return {
    runner,
    name: [runner.alias, runner.name].find((name) => !/^(unknown|unnamed character)?$/i.test(name)) ?? "",
    tradition,
    roles: [...(tradition ? [tradition] : []), ...(isAdept ? ["adept" as const] : [])],
    magic,
    essenceLoss: Math.max(0, Math.min(wholeEssence, Math.ceil(wholeEssence - runner.essence))),
    spells,
    powers: kept("powers", runner.powers.map(titled), isAdept),
    foci: kept("foci", runner.foci.map(titled), magic),
    spirits: kept("spirits", runner.spirits.map(titled), tradition),
  };
}

/** What a table matches a spell by: its name, its category, its descriptors, and "Stun" if it stuns. */
export function termsOf({ commonName, category, descriptors, damage }: KnownSpell): string[] {
  return [commonName, `${category} spell`, "Spell", ...descriptors.split(","), ...(damage === "S" ? ["Stun"] : [])];
}

export const hindrances = [
  "Decrease Attribute",
  "Decrease Reflexes",
  "Confusion",
  "Mass Confusion",
  "Chaos",
  "Agony",
  "Mass Agony",
];

export function isCombat({ category }: RunnerSpell): boolean {
  return category.toLowerCase() === "combat";
}

/** What the drain value adds to Force. One that is "Special" adds nothing. */
export function drainOf({ dv }: RunnerSpell): number {
  return Number(/[+-]\d+/.exec(dv.replace(/\s/g, ""))?.[0] ?? 0);
}

export function noteInitiation({ runner }: Caster, notes: Notes): void {
  const grade = runner.initiateGrade > 0 ? [`grade ${runner.initiateGrade}`] : [];
  notes.leftOut("Initiation and metamagic", [...grade, ...runner.metamagics]);
}

const chromeFrom = 2;

/** For the games that say with aspects what Shadowrun says with numbers. `calling` is the first of them. */
export function aspectsOf({ runner, essenceLoss }: Caster, calling: string | undefined, notes: Notes): string[] {
  const isChromed = essenceLoss >= chromeFrom;
  const aspects = [calling, runner.mentor && `Follows ${runner.mentor}`, isChromed && "Heavily Chromed"].flatMap(
    (aspect) => (aspect ? fitName(tidy(aspect), notes) : []),
  );
  notes.guessed("Aspects to reword", aspects);
  if (!isChromed) notes.leftOut(`Essence ${runner.essence}, which these rules do not count.`);
  return aspects;
}

/** The spirits that still owe services, which join the campaign as characters. */
export function servantsOf(
  { spirits }: Caster,
  sheetOf: (spirit: RunnerSpirit) => object,
  notes: Notes,
): CharacterDocument["spirits"] {
  const owing = spirits.filter(({ services }) => services >= 1);
  const idle = spirits.filter(({ services }) => services < 1);
  notes.converted("Spirits that come along with what they owe, unless a sheet is only updated", owing);
  notes.converted("Each spirit also gives a favorite that calls another", spirits);
  notes.leftOut("Spirits that owe nothing", idle);
  if (owing.length === 0) return undefined;
  return byName(owing, (spirit) => ({ services: spirit.services, sheet: { kind: "spirit", ...sheetOf(spirit) } }));
}
