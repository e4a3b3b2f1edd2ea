import type { Chance } from "../../../dice/index.js";
import { type Context, defineAction, type Plan, withModifiers } from "../../../engine/actions/index.js";
import type { Rule } from "../../../engine/basics/index.js";
import { about, count, type Line, line, modifier, openly, reminder, warning } from "../../../engine/facts/index.js";
import { freeText, integer, longestText, optional, toggle, type Values, word } from "../../../engine/fields/index.js";
import { homebrewRule, listed, type Pack, packLines } from "../../../engine/packs/packs.js";
import { type SpiritType, spiritCatalog } from "../content/spirit-types.js";
import { type Element, elements, opposingElements, type SpiritTraits, traitsOf } from "../content/spirits.js";
import { opposedBy, readContest } from "../mechanics/contest.js";
import { costChoice } from "../mechanics/costs.js";
import { describeBoost } from "../mechanics/effects.js";
import { adjustable, highestForce, otherSkill, ownRolls, rollFields, skill } from "../mechanics/fields.js";
import { invokeChoice } from "../mechanics/invokes.js";
import {
  describeMagic,
  explainTrack,
  type MagicRoll,
  magicCannotFail,
  magicMeasures,
  oddsWithTrack,
  rollMagic,
} from "../mechanics/magic.js";
import { aboutActor, namelessSides, type WithSides } from "../mechanics/sides.js";
import { magicRules, rollRules, spiritRules } from "../reference/rules.js";

export const conjurerFields = {
  conjuring: skill("Conjuring", "The caster's Conjuring."),
  sorcery: otherSkill("Sorcery"),
};

export const conjuringFields = {
  ...conjurerFields,
  force: integer({ label: "Force", help: "The spirit's Force, which is the difficulty.", min: 1, max: highestForce }),
  ...rollFields,
};

const conjuringAction = {
  rolls: ownRolls,
  choices: { ...invokeChoice, ...costChoice },
  adjustable,
  measures: magicMeasures,
  fromFlags: (): WithSides => namelessSides("caster"),
};

/** Conjuring against a spirit's Force, under the rule that calls for the roll. */
function conjure(input: Values<typeof conjuringFields> & WithSides, context: Context, rule: Rule): Chance<MagicRoll> {
  const caster = { sorcery: input.sorcery, conjuring: input.conjuring };
  const opposition = opposedBy(input, context, "fixed", [modifier(rule, "Force", input.force)]);
  const conjuring = modifier(rollRules.roll, "Conjuring", caster.conjuring);
  const contest = readContest(input, context, { role: "caster", skill: conjuring, opposition });
  context.explain(magicCannotFail, explainTrack(caster, contest));
  return rollMagic(contest, caster);
}

type Nature =
  | { readonly kind: "elemental"; readonly element: Element | null; readonly weakTo: Element | null }
  | { readonly kind: "nature"; readonly domain: string | null }
  | { readonly kind: "watcher" };

export interface SummonResult extends MagicRoll {
  /** 0 is no ritual. */
  readonly ritualHours: number;
  readonly spirit: SpiritTraits & Nature & { readonly materialized: false };
}

const highestForceAtOnce = 6;
export const namedFromForce = 8;
export const watcherForce = 1;

const fields = {
  ...conjuringFields,
  tradition: word({
    label: "Tradition",
    help: "A mage calls elementals by ritual, and a shaman calls nature spirits at once.",
    words: ["mage", "shaman"],
  }),
  element: optional(word({ label: "Element", help: "The element of a mage's elemental.", words: elements })),
  domain: optional(
    freeText({ label: "Domain", help: "The place that a shaman's spirit is called from.", max: longestText }),
  ),
  watcher: toggle({ label: "Watcher", help: "Calls a watcher, a Force 1 spirit of either tradition." }),
  spirit: optional(
    listed({ label: "Spirit type", help: "A type of spirit, such as one from a pack.", catalog: spiritCatalog }),
  ),
};

type Input = Values<typeof fields>;

/** The type that is named, or else the one that the tradition, the element and the watcher flag come to. */
export function typeCalled(
  input: Pick<Input, "spirit" | "watcher" | "tradition" | "element">,
  packs: readonly Pack[],
): SpiritType | undefined {
  if (input.spirit) return input.spirit;
  const id = input.watcher ? "watcher" : input.tradition === "shaman" ? "nature-spirit" : `${input.element}-elemental`;
  return spiritCatalog.under(packs).find((type) => type.id === id);
}

function readNature(input: Input, context: Context, type: SpiritType | undefined): Nature {
  if (type?.kind === "watcher") {
    if (input.force !== watcherForce) {
      context.refuse(spiritRules.watcher, `A watcher has Force ${watcherForce}, not ${input.force}.`);
    }
    return { kind: "watcher" };
  }
  if (type && (type.kind === "nature") !== (input.tradition === "shaman"))
    context.refuse(
      magicRules.traditions,
      `A ${input.tradition} cannot call ${type.name}. Only the other tradition can.`,
    );
  if (type?.kind === "nature") return { kind: "nature", domain: input.domain ?? null };
  const element = type?.element ?? null;
  return { kind: "elemental", element, weakTo: element && opposingElements[element] };
}

export function ritualOf(tradition: "mage" | "shaman", force: number): { hours: number; note: Line } {
  const ritual = `a ritual of ${count(force, "hour")}`;
  if (tradition === "mage") return { hours: force, note: line(spiritRules.mageRitual, `A mage needs ${ritual}.`) };
  if (force <= highestForceAtOnce)
    return { hours: 0, note: line(spiritRules.shamanSummons, "A shaman needs no ritual.") };
  const note = warning(spiritRules.greatRitual, `Above Force ${highestForceAtOnce} even a shaman needs ${ritual}.`);
  return { hours: force, note };
}

function nameSpirit(nature: Nature, force: number, type?: SpiritType): string {
  if (type?.from) return `Force ${force} ${type.name}`;
  if (nature.kind === "watcher") return `Force ${force} watcher`;
  if (nature.kind === "elemental") return `Force ${force} ${nature.element ? `${nature.element} ` : ""}elemental`;
  return `Force ${force} ${nature.domain ? `spirit of ${nature.domain}` : "nature spirit"}`;
}

function explainSpirit({ spirit, outcome, drain }: SummonResult, byHand: boolean): Line[] {
  const lines = [
    outcome === "style" && line(spiritRules.styleAspect, "Style adds an aspect with a free invoke."),
    outcome === "style" && line(spiritRules.styleService, "Style adds a service."),
    byHand && reminder(spiritRules.startsAstral, "The spirit is astral until it takes the aspect Materialized."),
    byHand && reminder(spiritRules.orders, "It acts only on orders, unless a fate point makes it Independent."),
    spirit.kind === "nature" && reminder(spiritRules.shamanSummons, "It cannot leave its domain."),
    spirit.force >= namedFromForce && reminder(spiritRules.greatSpirits, "It has a name, and aims of its own."),
    byHand &&
      drain.amount > 0 &&
      reminder(spiritRules.takenOut, "If the drain takes the caster out, it arrives Uncontrolled."),
  ];
  return lines.filter((entry) => entry !== false).map(aboutActor);
}

function describeSpirit({ spirit, ritualHours }: SummonResult, type?: SpiritType): string[] {
  const when = ritualHours === 0 ? "at once" : `after ${count(ritualHours, "hour")} of ritual`;
  const traits = [
    `Will ${spirit.will}`,
    count(spirit.skillPoints, "skill point"),
    `${count(spirit.aspects, "aspect")}${spirit.freeInvokes > 0 ? " (one with a free invoke)" : ""}`,
    `${spirit.stress} stress`,
  ];
  const weakness = spirit.kind === "elemental" && spirit.weakTo ? ` It is weak to ${spirit.weakTo}.` : "";
  return [
    `A ${nameSpirit(spirit, spirit.force, type)} comes ${when}, and owes ${count(spirit.services, "service")}.`,
    `It has ${traits.join(", ")}. Consequences: ${spirit.consequences.join(", ") || "none"}.${weakness}`,
  ];
}

export const summon = defineAction({
  summary: "Summon a spirit of any Force. It always comes, but a high Force drains.",
  fields,
  ...conjuringAction,
  examples: [
    {
      about: "A mage's fire elemental",
      input: { conjuring: 4, sorcery: 2, force: 4, tradition: "mage", element: "fire" },
    },
    {
      about: "A shaman overreaches, with fate points in hand",
      input: { conjuring: 4, force: 7, tradition: "shaman", domain: "the docks", fatePoints: 2 },
    },
  ],
  plan(input, context): Plan<SummonResult, typeof magicMeasures> {
    const { force, sides } = input;
    const type = typeCalled(input, context.packs);
    const nature = readNature(input, context, type);
    const notes = type?.note ? [aboutActor(reminder(homebrewRule, `${type.name}: ${type.note}`))] : [];
    context.explain(...packLines(type), ...notes);
    const bonus = type?.bonus ? { roll: [modifier(homebrewRule, type.name, type.bonus)] } : {};
    const { hours, note } = ritualOf(input.tradition, force);
    context.explain(...[note, line(spiritRules.sureConjuring, "Summoning cannot fail.")].map(aboutActor));
    const chance = conjure(input, withModifiers(context, bonus), spiritRules.summoning)
      .map((rolled): SummonResult => {
        const traits = traitsOf(force, rolled.outcome === "style", type?.services);
        return { ...rolled, ritualHours: hours, spirit: { ...nature, ...traits, materialized: false } };
      })
      .explain((result) => explainSpirit(result, !sides.isRecorded));
    return {
      title: aboutActor(`Summoning a ${nameSpirit(nature, force, type)}`),
      chance,
      describe: (result) => describeMagic(result, describeSpirit(result, type).map(aboutActor)),
      kernel: (math) => oddsWithTrack(math, chance, magicMeasures),
    };
  },
});

export interface BanishResult extends MagicRoll {
  readonly banished: true;
  readonly boost: boolean;
}

export const banish = defineAction({
  summary: "Banish a spirit. It always goes, but a high Force drains.",
  fields: conjuringFields,
  ...conjuringAction,
  examples: [
    { about: "Send off a Force 4 spirit", input: { conjuring: 3, sorcery: 4, force: 4 } },
    { about: "A great spirit, with advantages built up", input: { conjuring: 4, force: 8, freeInvokes: 2 } },
  ],
  plan(input, context): Plan<BanishResult, typeof magicMeasures> {
    context.explain(openly(warning(spiritRules.sureConjuring, "Banishing cannot fail, however strong the spirit.")));
    const chance = conjure(input, context, spiritRules.banishing).map(
      (rolled): BanishResult => ({ ...rolled, banished: true, boost: rolled.outcome === "style" }),
    );
    const banished = input.sides.isRecorded ? [] : [openly("The spirit is banished.")];
    return {
      title: about("target", `Banishing a Force ${input.force} spirit`, openly("Banishing a spirit")),
      chance,
      describe: (result) => describeMagic(result, [...banished, ...describeBoost(result.boost)]),
      kernel: (math) => oddsWithTrack(math, chance, magicMeasures),
    };
  },
});
