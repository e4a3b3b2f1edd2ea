import {
  about,
  amount,
  choose,
  copies,
  count,
  defineAction,
  defineRules,
  defineSwitches,
  done,
  integer,
  line,
  type Measures,
  modifier,
  need,
  numberedDie,
  openly,
  optional,
  type Plan,
  roll,
  ruling,
  sumLine,
  sumOf,
  text,
  total,
  word,
} from "../../src/api/engine.js";

export const rules = defineRules({
  charm: text("Roll 2d4 and add Knack. The charm takes hold on 7 or more."),
  ward: text("A hex also subtracts the target's ward."),
  push: ruling("A caster who misses by 1 may burn a candle to succeed, since a near miss is dull."),
  sparks: text("A charm that takes hold throws a d4 of sparks."),
  scorch: text("Each spark of a hex scorches its target. At 6 scorches they faint, and an hour's rest clears all."),
  glow: text("A charm glows until the end of its caster's next turn, and adds 1 to their charm rolls."),
  knack: text("A witch has a Knack of 3 at most."),
  nerve: ruling("Someone scorched 4 times rolls a d4 as their turn starts, and faints on a 1."),
});

export const switches = defineSwitches({
  easyCharms: { says: "Charms take hold on 6.", otherwise: "They need 7." },
});

export const d4 = numberedDie(4);

const push = choose({
  id: "push",
  by: "caster",
  label: "Missed by 1",
  options: () => [
    { id: "give-up", label: "Give up", value: { success: false, candles: 0 } },
    { id: "burn-candle", label: "Burn a candle", value: { success: true, candles: 1 } },
  ],
}).explain(({ success }) => (success ? [line(rules.push, "A candle closes the gap.")] : []));

const sparks = roll({ id: "sparks", by: "caster", label: "Sparks", pool: sumOf([d4]) }).explain((thrown) => [
  openly(line(rules.sparks, `${count(thrown, "spark")}.`)),
]);

interface CharmResult {
  readonly success: boolean;
  readonly candles: number;
  readonly sparks: number;
}

const measures = {
  success: { kind: "chance", label: "Success", of: (result) => result.success },
  sparks: { kind: "number", label: "Sparks", of: (result) => result.sparks },
} as const satisfies Measures<CharmResult>;

export const spell = defineAction({
  summary: "Cast a charm or a hex.",
  fields: {
    kind: word({ label: "Kind", help: "What is cast.", words: ["charm", "hex"] }),
    knack: amount({ label: "Knack", help: "The caster's Knack.", max: 10 }),
    ward: optional(integer({ label: "Ward", help: "The target's ward, against a hex.", min: 0, max: 10 })),
  },
  rolls: { charm: "The two faces, or their total.", sparks: "The face." },
  choices: { push: "After a near miss: give-up or burn-candle." },
  adjustable: { charm: "the charm roll" },
  measures,
  examples: [
    { about: "A simple charm", input: { kind: "charm", knack: 2 } },
    {
      about: "A hex, pushed",
      input: { kind: "hex", knack: 2, ward: 1 },
      dice: { charm: "5" },
      choices: { push: ["burn-candle"] },
    },
  ],
  plan(input, context): Plan<CharmResult, typeof measures> {
    const bonus = [modifier(rules.charm, "Knack", input.knack), ...context.adjustments("charm")];
    if (input.kind === "hex") {
      const ward = need(input, "ward", "a hex must get past the ward");
      if (ward > 5) context.refuse(rules.ward, `No hex gets past a ward of ${ward}. The most is 5.`);
      bonus.push(modifier(rules.ward, "ward", -ward));
    }
    const needed = (context.isOn(switches.easyCharms) ? 6 : 7) - total(bonus);
    context.explain(about(["caster", "target"], sumLine(rules.charm, "Bonus", bonus, "charm")));
    return {
      title: about("caster", `A ${input.kind}`),
      chance: roll({ id: "charm", by: "caster", label: "Charm", pool: sumOf(copies(2, d4)) })
        .step((sum) => (sum === needed - 1 ? push : done({ success: sum >= needed, candles: 0 })))
        .step((state) => (state.success ? sparks : done(0)).map((thrown) => ({ ...state, sparks: thrown }))),
      describe: (result) => [
        openly(result.success ? `It takes hold, with ${count(result.sparks, "spark")}.` : "It fizzles."),
      ],
    };
  },
});
