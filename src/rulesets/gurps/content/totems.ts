import type { Context } from "../../../engine/actions/index.js";
import { need, type Rule } from "../../../engine/basics/index.js";
import { type Line, type Modifier, modifier, reminder } from "../../../engine/facts/index.js";
import {
  dictionary,
  type Field,
  type Fields,
  forOneRoll,
  freeText,
  integer,
  list,
  optional,
  toggle,
  type Values,
  word,
} from "../../../engine/fields/index.js";
import { defineCatalog, homebrewRule, type Listed, listed, packLines } from "../../../engine/packs/packs.js";
import type { WithCaster } from "../mechanics/caster.js";
import { casterRules } from "../reference/rules.js";
import { type Category, categories } from "./spells.js";

export const domains = [
  "city",
  "field",
  "hearth",
  "desert",
  "forest",
  "mountain",
  "prairie",
  "mist",
  "storm",
  "wind",
  "lake",
  "river",
  "sea",
  "swamp",
] as const;

export type Domain = (typeof domains)[number];

export interface Totem extends Listed {
  readonly name: string;
  readonly spells: Partial<Record<Category, number>>;
  readonly domains: readonly Domain[];
  /** The shaman is favored in only one of the domains, picked with the totem. */
  readonly picksOne?: true;
  /** On spells and conjuring alike. */
  readonly hours?: { readonly night: number; readonly day: number };
  /** On spells and conjuring alike. */
  readonly indoors?: number;
  /** On spells alone. */
  readonly inCombat?: number;
  readonly drawback?: string;
  /** What brings the drawback into play, where that is a number on the sheet. */
  readonly sufferedOn?: "injury" | "essence-loss";
  /** What the drawback is worth, where the base game has it as a disadvantage. */
  readonly points?: number;
  readonly rule?: Rule;
}

export const favoredSpiritBonus = 2;

const berserk = { drawback: "can go berserk", sufferedOn: "injury", points: -15 } as const;

function totem(name: string, spells: Totem["spells"], favored: readonly Domain[], more?: Partial<Totem>): Totem {
  return { id: name.toLowerCase(), name, spells, domains: favored, ...more };
}

export const totems: readonly Totem[] = [
  totem("Bear", { health: 2 }, ["forest"], { ...berserk, rule: casterRules.bear }),
  totem("Cat", { illusion: 2 }, ["city"], { drawback: "plays with prey" }),
  totem("Coyote", {}, []),
  totem("Dog", { detection: 2 }, ["field", "hearth"], { drawback: "is slow to drop a plan" }),
  totem("Eagle", { detection: 2 }, ["wind"], { drawback: "takes Essence Loss twice over", sufferedOn: "essence-loss" }),
  totem("Gator", { combat: 2, detection: 2, illusion: -1 }, ["swamp", "city"], {
    picksOne: true,
    drawback: "is loath to break off",
  }),
  totem("Lion", { combat: 2, health: -1 }, ["prairie"]),
  totem("Owl", {}, [], { hours: { night: 2, day: -2 } }),
  totem("Raccoon", { manipulation: 2, combat: -1 }, ["city"]),
  totem("Rat", { detection: 2, illusion: 2, combat: -1 }, ["city", "field", "hearth"]),
  totem("Raven", { manipulation: 2, combat: -1 }, ["wind"], { indoors: -1 }),
  totem("Shark", { combat: 2, detection: 2 }, ["sea"], berserk),
  totem("Snake", { health: 2, illusion: 2, detection: 2 }, domains, { picksOne: true, inCombat: -1 }),
  totem("Wolf", { combat: 2, detection: 2 }, ["forest", "prairie"], { picksOne: true, ...berserk }),
];

export const domainField = word({ label: "Domain", help: "A nature spirit's domain.", words: domains });

function bonus(label: string, help: string): Field<number, number | string> {
  return integer({ label, help, min: -10, max: 10 });
}

export const totemCatalog = defineCatalog({
  key: "totems",
  label: "Totem",
  help: "Shamans' totems, by name.",
  fields: {
    spells: dictionary({
      label: "Spells",
      help: "Its modifier on each category of spell.",
      key: word({ label: "Category", help: "A category of spells.", words: categories }),
      value: bonus("Modifier", "What it adds to the roll."),
      max: categories.length,
    }),
    domains: list({
      label: "Domains",
      help: "The domains whose spirits it favors.",
      item: domainField,
      max: domains.length,
    }),
    picksOne: toggle({ label: "Picks one", help: "A shaman is favored in only one of its domains." }),
    night: bonus("At night", "Its modifier on all magic at night."),
    day: bonus("By day", "Its modifier on all magic by day."),
    indoors: bonus("Indoors", "Its modifier on all magic under a roof."),
    inCombat: bonus("In combat", "Its modifier on spells in a fight."),
    drawback: freeText({ label: "Drawback", help: 'Completes "A shaman of this totem …".', max: 200 }),
    points: integer({ label: "Points", help: "What the drawback is worth as a disadvantage.", min: -100, max: 0 }),
  },
  builtIn: totems,
  make(named, entry, base?: Totem): Totem {
    const { night = base?.hours?.night, day = base?.hours?.day, picksOne = base?.picksOne, ...plain } = entry;
    const favored = entry.domains ?? base?.domains ?? [];
    return {
      ...base,
      ...plain,
      ...named,
      spells: { ...base?.spells, ...entry.spells },
      domains: favored,
      picksOne: (picksOne && favored.length > 0) || undefined,
      hours: night || day ? { night: night ?? 0, day: day ?? 0 } : undefined,
      rule: homebrewRule,
    };
  },
});

const totemFields = {
  totem: optional(listed({ label: "Totem", help: "A shaman's totem.", catalog: totemCatalog })),
  night: forOneRoll(toggle({ label: "Night", help: "It is night, for Owl." })),
  indoors: forOneRoll(toggle({ label: "Indoors", help: "The shaman is under a roof, for Raven." })),
};

export const spellTotemFields = {
  ...totemFields,
  inCombat: forOneRoll(toggle({ label: "In combat", help: "There is a fight on, for Snake." })),
};

export const spiritTotemFields = {
  ...totemFields,
  domain: forOneRoll(optional(domainField)),
  totemDomain: optional(
    word({ label: "Totem domain", help: "The domain picked with Gator, Snake or Wolf.", words: domains }),
  ),
};

type Shaman<F extends Fields> = Values<F> & WithCaster;

export function drawbackReminder({ name, drawback, rule = casterRules.totem }: Totem): Line {
  return reminder(rule, `A shaman of ${name} ${drawback}.`);
}

function gift(totem: Totem, amount: number, when = ""): Modifier {
  return modifier(totem.rule ?? casterRules.totem, `${totem.name}${when}`, amount);
}

function surroundings(totem: Totem, input: Shaman<typeof totemFields>, context: Context): Modifier[] {
  const { hours, indoors, drawback } = totem;
  context.explain(...packLines(totem));
  if (drawback && !input.caster.isTracked) context.explain(drawbackReminder(totem));
  return [
    ...(hours ? [input.night ? gift(totem, hours.night, " at night") : gift(totem, hours.day, " by day")] : []),
    ...(indoors && input.indoors ? [gift(totem, indoors, " indoors")] : []),
  ];
}

export function totemOnSpell(input: Shaman<typeof spellTotemFields>, category: Category, context: Context): Modifier[] {
  const { totem } = input;
  if (!totem) return [];
  return [
    gift(totem, totem.spells[category] ?? 0),
    ...surroundings(totem, input, context),
    ...(totem.inCombat && input.inCombat ? [gift(totem, totem.inCombat, " in combat")] : []),
  ];
}

export function totemOnSpirit(
  input: Shaman<typeof spiritTotemFields>,
  domain: Domain | undefined,
  context: Context,
): Modifier[] {
  const { totem } = input;
  if (!totem) return [];
  const favored =
    domain !== undefined &&
    totem.domains.includes(domain) &&
    (!totem.picksOne ||
      need(input, "totemDomain", `${totem.name} favors only the domain that the shaman picked`) === domain);
  return [gift(totem, favored ? favoredSpiritBonus : 0), ...surroundings(totem, input, context)];
}
