import { findNamed, lookUp, need, once } from "../../../engine/basics/index.js";
import { freeText, integer, list, toggle, type Values, word } from "../../../engine/fields/index.js";
import { defineCatalog, type Pack } from "../../../engine/packs/packs.js";
import { adeptPowers } from "./adept-powers.js";
import { type Effect, type Spell, skills } from "./effect.js";
import { trait } from "./grants.js";
import { agreed, cost, customSpell, grantsIn, type Homemade, homemade, packGrants } from "./homemade.js";
import { type Implement, implementList } from "./implements.js";
import { attack } from "./spells/attack.js";
import { spells } from "./spells/index.js";
import { additionalTarget, range } from "./spells/shared.js";

type Name = Pick<Spell, "id" | "name">;

interface OwnContent {
  readonly spells: Readonly<Record<string, object>>;
  readonly powers: Readonly<Record<string, { readonly spell?: string }>>;
}

const spellSkills = ["arcana", "primal", "divine"] as const;

const spellFields = {
  ...customSpell,
  attack: toggle({ label: "Attack", help: "It is a combat check that deals damage and takes effects as Attack does." }),
  skills: list({
    label: "Skills",
    help: "The skills that cast it, if not all three.",
    item: word({ label: "Skill", help: "A magic skill.", words: spellSkills }),
    max: spellSkills.length,
  }),
  ...packGrants,
};

function plainSpell(named: Name): Spell {
  const effects = [range, additionalTarget(1)];
  const usual = { difficulty: 1, concentration: true, skills: spellSkills, range: "engaged" } as const;
  return { ...named, ...usual, says: agreed, on: "target", exclusive: true, grants: [], effects };
}

function makeSpell(named: Name, entry: Partial<Values<typeof spellFields>>, base?: Spell): Spell {
  const start = base ?? (entry.attack ? attack : plainSpell(named));
  const { says, lasts, hostile, difficulty = start.difficulty, range = start.range } = entry;
  const isAttack = start.hostile === "combat";
  return {
    ...start,
    ...named,
    difficulty,
    range,
    ...(says && { says, ...(!isAttack && { achieves: says }) }),
    ...(lasts && {
      concentration: lasts === "concentration",
      switchedConcentration: undefined,
      duration: lasts === "encounter" ? { until: "encounter-ends" } : undefined,
    }),
    ...(hostile !== undefined && !isAttack && { hostile: hostile ? "other" : undefined }),
    ...(entry.skills?.length && { skills: [...entry.skills, ...start.skills.filter((skill) => skill === "qi")] }),
    grants: grantsIn(entry, isAttack, start.grants),
  };
}

const bareSpells = defineCatalog({
  key: "spells",
  label: "Spell",
  help: "Magic actions, by name.",
  fields: spellFields,
  builtIn: spells,
  make: makeSpell,
  onSheet: (sheet: OwnContent) => sheet.spells,
});

/** An effect or a power. One that grants nothing by the numbers is left to the table to play out. */
export function makeEffect(named: Name, entry: Homemade & { cost?: number }, isAttack: boolean, base?: Effect): Effect {
  const grants = grantsIn(entry, isAttack, base?.grants);
  return {
    ...base,
    ...named,
    cost: entry.cost ?? base?.cost ?? 1,
    ...(entry.cost !== undefined && { switchedCost: undefined }),
    says: entry.says ?? base?.says ?? agreed,
    grants: grants.length > 0 || base ? grants : [trait("custom-power")],
  };
}

function distinct(effects: readonly Effect[]): Effect[] {
  return [...new Map(effects.map((effect) => [effect.id, effect])).values()];
}

const effectName = freeText({ label: "Effect", help: "Its name.", max: 60 });

const effectFields = {
  spells: list({
    label: "Spells",
    help: "The spells that can take it. A change without this is to every spell that has it.",
    item: freeText({ label: "Spell", help: "A built-in spell, or one of this pack's.", max: 60 }),
    max: 50,
  }),
  cost,
  skill: word({ label: "Skill", help: "The only skill that can add it.", words: skills }),
  ...homemade,
  ...packGrants,
};

const effectsFor = (isAttack: boolean): ReturnType<typeof defineCatalog<typeof effectFields, Effect>> =>
  defineCatalog({
    key: "effects",
    label: "Effect",
    help: "Additional effects of spells, by name. A new one needs its spells.",
    fields: effectFields,
    builtIn: distinct(spells.flatMap(({ effects }) => effects)),
    make: (named, entry, base) => ({
      ...makeEffect(named, entry, isAttack, base),
      ...(entry.skill && { skill: entry.skill }),
    }),
    check(name, { spells: names = [] }, pack): void {
      if (!lookUp(this.builtIn, name)) need({ spells: names[0] }, "spells", `${name} is not a listed effect`);
      for (const typed of names) findNamed("spell", spellsOf(pack), typed, "spells");
    },
    onSheet: ({ powers }: OwnContent) =>
      Object.fromEntries(
        Object.entries(powers).flatMap(([name, { spell, ...power }]) =>
          spell ? [[name, { ...power, spells: [spell] }]] : [],
        ),
      ),
  });

const spellsOf = once((pack: Pack) => bareSpells.under([pack]));
const attackEffects = effectsFor(true);

export const effectCatalog = effectsFor(false);

const withEffects = once((packs: readonly Pack[]) =>
  bareSpells.under(packs).map((spell): Spell => {
    const catalog = spell.hostile === "combat" ? attackEffects : effectCatalog;
    const effects = catalog.over(spell.effects, packs, ({ spells: names = [] }, base) =>
      names.length === 0 ? base !== undefined : names.some((typed) => lookUp([spell], typed)),
    );
    return { ...spell, effects };
  }),
);

export const spellCatalog: typeof bareSpells = {
  ...bareSpells,
  under: (packs) => (packs.length === 0 ? spells : withEffects(packs)),
};

export const powerCatalog = defineCatalog({
  key: "powers",
  label: "Adept power",
  help: "Adept powers, by name.",
  fields: { cost, ...homemade, against: packGrants.against, qualities: packGrants.qualities },
  builtIn: adeptPowers,
  make: (named, entry, base?: Effect) => makeEffect(named, entry, false, base),
  onSheet: ({ powers }: OwnContent) => Object.fromEntries(Object.entries(powers).filter(([, { spell }]) => !spell)),
});

/** Every effect and power, of which an implement can name any. */
export const everyEffectUnder = once((packs: readonly Pack[]): readonly Effect[] =>
  distinct([...spellCatalog.under(packs).flatMap(({ effects }) => effects), ...powerCatalog.under(packs)]),
);

const effectsOf = once((pack: Pack) => everyEffectUnder([pack]));

function tally(label: string, help: string, max: number): ReturnType<typeof integer> {
  return integer({ label, help, min: 0, max });
}

export const implementCatalog = defineCatalog({
  key: "implements",
  label: "Implement",
  help: "Magic implements, by name.",
  fields: {
    says: homemade.says,
    damage: tally("Damage", "What it adds to an Attack's base damage.", 20),
    boost: tally("Boost", "The boosts that it adds to casting.", 5),
    healing: tally("Healing", "The further wounds that Heal cures with it.", 20),
    frees: { ...effectName, label: "Frees", help: "An effect whose first purchase is free." },
    favors: word({ label: "Favors", help: "Effects that only this skill can add cost 1 less.", words: skills }),
    holds: tally("Holds", "How many effects it is made for, and pays for.", 5),
    holdsCost: tally("Holds cost", "What those effects may cost in all.", 25),
  },
  builtIn: implementList,
  make(named, { holds, holdsCost, frees, ...plain }, base?: Implement): Implement {
    const effects = holds ?? base?.holds?.effects ?? 0;
    const held = effects > 0 ? { effects, cost: holdsCost ?? base?.holds?.cost ?? effects } : undefined;
    const says = plain.says ?? base?.says ?? agreed;
    return { damage: 0, ...base, ...plain, ...named, says, holds: held, frees: frees ? [frees] : base?.frees };
  },
  check(_, { frees }, pack): void {
    if (frees !== undefined) findNamed("effect", effectsOf(pack), frees, "frees");
  },
});
