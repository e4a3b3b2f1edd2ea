import { openDraft } from "../campaign/draft.js";
import { findScene, runningScene } from "../campaign/scenes.js";
import { enterScene } from "../campaign/staging.js";
import { viewOf } from "../campaign/view.js";
import { type Chance, distributionOf, floats } from "../dice/index.js";
import { reject } from "../engine/basics/index.js";
import type { CampaignState, PreparedScene, Side } from "../engine/campaigns/index.js";
import { asRecord, freeText, optional, parseFields } from "../engine/fields/index.js";
import type { RuleSet } from "../engine/ruleset.js";
import { duelsIn, type Matchup, turnsLostToCollapse } from "./duels.js";
import { mapInSteps, type Steps } from "./steps.js";
import { advisorOf } from "./subject.js";

export type { Matchup, WeighedAttack } from "./duels.js";

export const weighFields = {
  scene: optional(freeText({ label: "Scene", help: "A prepared scene. Without one, whoever is on stage." })),
};

interface Fighter {
  readonly id: string;
  readonly name: string;
}

/** Characters go by their ids, which `party` and `foes` give the names for. */
export interface Weighing {
  readonly ruleset: string;
  /** The name of the prepared scene. */
  readonly scene?: string;
  readonly party: readonly Fighter[];
  readonly foes: readonly Fighter[];
  /** Each of the party against each foe, and then each foe against each of the party. */
  readonly matchups: readonly Matchup[];
  /** Everyone who can be dropped in one action, by the attack that is likeliest to. The likeliest comes first. */
  readonly oneAction: readonly { target: string; attacker: string; label: string; chance: number }[];
  /** Everyone whom some opponents cannot hurt at all. */
  readonly unhurt: readonly { target: string; by: readonly string[]; byAnyone: boolean }[];
  readonly assumptions: readonly string[];
}

const assumptions = [
  "Each figure is for one attacker repeating one attack on one target, who defends but does not strike back, heal or get help.",
  "Everyone starts with the harm that they have now. Spells and other effects on them hold as they are and deal no harm, and what lasts only a turn has passed.",
  `The best attack takes the fewest turns for each target dropped, with a caster's collapse counted as ${turnsLostToCollapse} turns lost.`,
  "Mean turns count the turn that drops the target. Where the caster may collapse first, the mean is over the fights in which they do not.",
];

function warningsOf(
  fighters: readonly Fighter[],
  matchups: readonly Matchup[],
): Pick<Weighing, "oneAction" | "unhurt"> {
  const against = fighters.map(({ id }) => ({ target: id, all: matchups.filter(({ target }) => target === id) }));
  const likeliestFirst = (a: { chance: number }, b: { chance: number }): number => b.chance - a.chance;
  const oneAction = against.flatMap(({ target, all }) =>
    all
      .flatMap(({ attacker, deadliest }) =>
        deadliest ? [{ target, attacker, label: deadliest.label, chance: deadliest.atOnce }] : [],
      )
      .sort(likeliestFirst)
      .slice(0, 1),
  );
  const unhurt = against.flatMap(({ target, all }) => {
    const by = all.filter(({ best, problem }) => !best && !problem).map(({ attacker }) => attacker);
    return by.length > 0 ? [{ target, by, byAnyone: by.length === all.length }] : [];
  });
  return { oneAction: oneAction.sort(likeliestFirst), unhurt: unhurt.sort((a, b) => b.by.length - a.by.length) };
}

/** The table once a prepared scene is entered. The present one is not ended first, since that can roll dice. */
function entered(ruleset: RuleSet, state: CampaignState, scene: PreparedScene): CampaignState {
  const foresee = <T>(chance: Chance<T>): T => distributionOf(floats, chance).outcomes[0]?.[0] as T;
  const draft = openDraft(ruleset, state, { calls: { switches: [], override: true }, typed: {}, answers: [], foresee });
  enterScene(draft, scene, []);
  return draft.state;
}

/** Weighs each of the party against each foe, and each foe against them. The neutral and the fallen are left out. */
export function* weighInSteps(ruleset: RuleSet, input: unknown, given: CampaignState): Steps<Weighing> {
  const fighting = advisorOf(ruleset).fighting ?? reject(`${ruleset.name} has no way to weigh a scene.`);
  const named = parseFields(weighFields, asRecord(input, "The options")).scene;
  const scene = named === undefined ? undefined : findScene(given, named);
  const state = scene && !scene.running ? entered(ruleset, given, scene) : given;
  const view = viewOf(ruleset, state);
  const outsiders = (scene && runningScene(state)?.running?.others) ?? [];
  const on = (side: Side): Fighter[] =>
    view
      .characters()
      .filter((one) => one.condition === "active" && view.sideOf(one) === side)
      .map(({ id, name }) => ({ id, name }));
  const [party, foes] = [on("party"), on("foe").filter(({ id }) => !outsiders.includes(id))];
  const pairs = (attackers: Fighter[], targets: Fighter[]): [string, string][] =>
    attackers.flatMap((attacker) => targets.map((target): [string, string] => [attacker.id, target.id]));
  const duel = duelsIn(ruleset, fighting, state);
  const matchups = yield* mapInSteps([...pairs(party, foes), ...pairs(foes, party)], (pair) => duel(...pair));
  return {
    ruleset: ruleset.id,
    ...(scene && { scene: scene.name }),
    party,
    foes,
    matchups,
    ...warningsOf([...party, ...foes], matchups),
    assumptions: [...assumptions, ...fighting.assumes],
  };
}
