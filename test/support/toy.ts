import { z } from "zod";
import {
  amount,
  type Character,
  defineAdvisor,
  defineCampaign,
  defineInitiative,
  defineMove,
  defineRuleSet,
  dictionary,
  freeText,
  type Game,
  group,
  hour,
  integer,
  list,
  mention,
  modifier,
  optional,
  raise,
  sumOf,
  word,
} from "../../src/api/engine.js";
import { d4, rules, spell, switches } from "./toy-spell.js";

const shapes = {
  sheet: {
    kind: word({ label: "Kind", help: "The kind of sheet.", words: ["witch", "villager"] }),
    knack: amount({ label: "Knack", help: "Talent for charms.", max: 10 }),
    ward: optional(integer({ label: "Ward", help: "Protection from hexes.", min: 0, max: 10 })),
    pets: list({ label: "Pets", help: "Who comes along.", item: freeText({ label: "Pet", help: "A name." }), max: 5 }),
    herbs: dictionary({
      label: "Herbs",
      help: "What is in the basket.",
      key: freeText({ label: "Herb", help: "Its name." }),
      value: group({
        label: "Herb",
        help: "One herb.",
        fields: { sprigs: amount({ label: "Sprigs", help: "How many.", max: 99 }) },
      }),
      max: 20,
    }),
  },
  status: { scorches: amount({ label: "Scorches", help: "Harm taken.", max: 99 }) },
  scene: { moon: amount({ label: "Moon", help: "What the moon adds to charms.", max: 2 }) },
  effect: z.strictObject({ kind: z.literal("glow") }),
};

type Hedge = typeof shapes;

function scorch(game: Game<Hedge>, victim: Character<Hedge>, sparks: number): void {
  victim.status.scorches = Math.min(99, victim.status.scorches + sparks);
  if (victim.status.scorches >= 6) game.knockOut(victim, "out", "faints");
}

const castSpell = defineMove(shapes, {
  name: "Spell",
  summary: "Cast a charm, or a hex on someone.",
  action: spell,
  as: "The caster.",
  at: "The target of a hex.",
  takesTurn: true,
  fields: { kind: spell.fields.kind },
  examples: [
    { about: "A charm", input: { as: "mage", kind: "charm" } },
    { about: "A hex", input: { as: "mage", at: ["guard"], kind: "hex" } },
  ],
  run(game, request) {
    const caster = request.actor();
    const { kind } = request.input;
    const victim = kind === "hex" ? request.target() : undefined;
    const glows = game.effectsOn(caster).filter(({ data }) => data?.kind === "glow");
    const charm = [
      modifier(rules.charm, "moon", game.scene.moon),
      ...glows.map((glow) => modifier(rules.glow, mention(glow), 1)),
      ...game.modifiers(caster, "charm"),
    ];
    const { success, sparks } = game.perform(spell, {
      kind,
      knack: caster.sheet.knack,
      ward: victim?.sheet.ward,
      inEffect: { charm },
    });
    if (victim) scorch(game, victim, sparks);
    else if (success) {
      const ends = [game.endOfNextTurn(caster), { at: "knockout", of: caster.id } as const];
      game.startEffect({ name: "Glow", owner: caster.id, on: [caster.id], ends, data: { kind: "glow" } });
    }
  },
});

const campaign = defineCampaign(shapes, {
  kinds: {
    witch: { summary: "A caster.", keys: ["knack", "ward", "pets", "herbs"] },
    villager: { summary: "Anyone else.", keys: ["ward"] },
  },
  moves: { spell: castSpell },
  rolls: { nerve: "The face." },
  modifiable: { charm: "charm rolls" },
  initiative: defineInitiative(shapes, {
    turns: "in-order",
    fields: {},
    dice: "the face, on a tie.",
    rank: (_, { sheet }) => [sheet.knack],
    tieBreaker: sumOf([d4]),
  }),
  usualSide: ({ kind }) => (kind === "witch" ? "party" : "foe"),
  roundSeconds: 10,
  sample: {
    characters: [
      { id: "mage", name: "Nettle", sheet: { kind: "witch", knack: 2, ward: 0, herbs: { Rue: { sprigs: 3 } } } },
      { id: "guard", name: "Constable", sheet: { kind: "villager", ward: 1 } },
    ],
  },
  secrets: {
    moves: ["spell"],
    choices: ["push"],
    guesses: { sheet: ["ward"] },
    standIn: () => ({ sheet: { kind: "villager", ward: 2 } }),
    scene: ({ scene }) => ({ moon: scene.moon }),
    effect: (_, effect, isOpen) => (isOpen(effect.owner) ? effect : undefined),
  },
  review(game, { sheet }) {
    if (sheet.knack > 3) game.refuse(rules.knack, `A Knack of ${sheet.knack} is too high. The most is 3.`);
  },
  portray: (_, { status }) => ({
    gauges: [{ label: "Scorches", value: status.scorches, max: 6 }],
    notes: [],
    details: [],
  }),
  onMoment(game, moment) {
    if (
      moment.kind === "turn-start" &&
      moment.character.condition === "active" &&
      moment.character.status.scorches >= 4
    ) {
      const nerve = game.roll({ id: "nerve", by: moment.character.id, label: "Nerve", pool: sumOf([d4]) });
      if (nerve === 1) game.knockOut(moment.character, "out", "faints");
    }
    for (const sleeper of moment.kind === "time" && moment.seconds >= hour ? moment.resting : []) {
      sleeper.status.scorches = 0;
      if (sleeper.condition === "out") game.revive(sleeper, "wakes");
    }
  },
});

const advisor = defineAdvisor<Hedge>({
  chooses: { spell: ["kind"] },
  costs: [],
  terms: () => ({ cost: "Candles" }),
  variants: () => ["charm", "hex"].map((kind, index) => ({ label: `A ${kind}`, pick: { kind }, size: [index] })),
  weigher:
    () =>
    ({ odds }) => ({ success: odds.success as number }),
  advances: ({ input, participants }) => raise("Knack", ["knack"], participants?.actor.sheet.knack ?? input.knack),
});

/** A sixth rule set, which the product knows nothing of. */
export const toy = defineRuleSet({
  id: "hedge",
  name: "Hedge Magic",
  summary: "Small charms on two four-sided dice.",
  credits: ["Made up for Leyline's tests."],
  actions: { spell },
  campaign,
  advisor,
  switches: Object.values(switches),
  topics: [{ id: "charms", name: "Charms", rules: Object.values(rules) }],
});
