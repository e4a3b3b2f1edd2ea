import { done } from "../../../dice/index.js";
import { defineAction, type Measures, type Plan } from "../../../engine/actions/index.js";
import { reject } from "../../../engine/basics/index.js";
import { about, line } from "../../../engine/facts/index.js";
import { repeatable, written } from "../../../engine/fields/index.js";
import { nameOf, type RankName, sizes } from "../dice/ranks.js";
import { dieField } from "../mechanics/fields.js";
import type { Participants } from "../mechanics/outcome.js";
import { counterspellRules } from "../reference/rules.js";

export interface CounterspellResult {
  /** Joins each defense against magic by the magician and the allies. */
  readonly die: RankName;
  readonly allies: readonly string[];
  readonly lasts: "until-next-turn";
}

const measures = {
  die: { kind: "word", label: "Die added to defenses", words: sizes.map(nameOf), of: ({ die }) => die },
} as const satisfies Measures<CounterspellResult>;

function describe({ die, allies }: CounterspellResult): string[] {
  const covered = allies.length > 0 ? allies : ["chosen allies nearby"];
  return [
    `Add a ${die} to defenses against magic by: ${["the magician", ...covered].join(", ")}.`,
    "It lasts until the magician's next turn.",
  ];
}

export const counterspell = defineAction({
  summary: "Spend a turn to lend your Sorcery die to allies who defend against magic.",
  fields: {
    sorcery: dieField("Sorcery", "The magician's Sorcery die."),
    allies: repeatable(
      written({
        label: "Ally",
        help: "A nearby companion to shield.",
        placeholder: "NAME",
        examples: ["Rook", "Marlowe"],
        parse: (typed) => typed || reject("An empty name is not allowed. Name the ally."),
      }),
      { flag: "ally", max: 50 },
    ),
  },
  rolls: {},
  measures,
  examples: [
    { about: "Shield the team", input: { sorcery: "d8" } },
    { about: "Shield two runners by name", input: { sorcery: "d10", allies: ["Rook", "Marlowe"] } },
  ],
  fromFlags: (): Pick<Participants, "inCampaign"> => ({ inCampaign: false }),
  plan(input, context): Plan<CounterspellResult, typeof measures> {
    const die = nameOf(input.sorcery);
    const terms = "No roll and no Drain. A defender adds only the largest such die.";
    context.explain(
      about("caster", line(counterspellRules.counterspell, "This takes the magician's turn.")),
      about("caster", line(counterspellRules.counterspellTerms, terms)),
    );
    return {
      title: about("caster", `Counterspell with Sorcery ${die}`),
      chance: done({ die, allies: [...new Set(input.allies)], lasts: "until-next-turn" }),
      describe: input.inCampaign ? () => [] : describe,
    };
  },
});
