import { reusable } from "../campaign/favorites.js";
import { findCampaignAction } from "../campaign/moves/index.js";
import { prepareCommand } from "../campaign/prospect.js";
import { viewOf } from "../campaign/view.js";
import type { Prepared } from "../engine/actions/index.js";
import {
  type AttackOption,
  type Attrition,
  attrition,
  type Duel,
  type DuelChanges,
  dropsAtOnce,
  type Fighting,
  type Input,
  type RepeatedAttack,
} from "../engine/advice/index.js";
import { LeylineError, once, orRefusal, unlessRefused } from "../engine/basics/index.js";
import type { CampaignState, Character, View } from "../engine/campaigns/index.js";
import { capitalized } from "../engine/facts/index.js";
import { bareOddsOf } from "../engine/library/odds.js";
import type { RuleSet } from "../engine/ruleset.js";
import { isAtMost, ranked } from "./goals.js";
import { without } from "./subject.js";

interface Opening {
  readonly label: string;
  /** The command that makes it. */
  readonly command: Input;
  /** The turns that one attack takes. */
  readonly takes: number;
  /** The chance that the first attack drops the target. */
  readonly atOnce: number;
}

export type WeighedAttack = Opening & Attrition;

/** One character against another who does not strike back. With neither `best` nor `problem`, no attack can hurt. */
export interface Matchup {
  readonly attacker: string;
  readonly target: string;
  readonly best?: WeighedAttack;
  /** Of those that take one turn and can drop the target at once, the likeliest to. */
  readonly deadliest?: Opening;
  /** Why it could not be weighed, such as a number that a sheet lacks. */
  readonly problem?: string;
}

/** What a collapse counts for when attacks are ranked. */
export const turnsLostToCollapse = 10;

function priceOf({ turns = Number.POSITIVE_INFINITY, drops, collapses }: Attrition): number {
  return (turns + turnsLostToCollapse * collapses) / drops;
}

interface Tried {
  readonly opening: Opening;
  readonly attack: RepeatedAttack;
}

/** The first of the best. An attack that fails at first is made at least twice, so many need not be solved. */
function bestOf(tried: readonly Tried[]): WeighedAttack | undefined {
  let best: WeighedAttack | undefined;
  for (const { opening, attack } of tried) {
    if (best && isAtMost(priceOf(best), opening.takes * (2 - opening.atOnce))) continue;
    const next = { ...opening, ...attrition(attack) };
    if (!best || !isAtMost(priceOf(best), priceOf(next))) best = next;
  }
  return best;
}

function matchupOf(
  results: readonly (Tried | LeylineError | "harmless" | undefined)[],
): Omit<Matchup, "attacker" | "target"> {
  const tried = results.filter((one): one is Tried => typeof one === "object" && "opening" in one);
  const best = bestOf(tried);
  if (best) {
    const sudden = tried.map(({ opening }) => opening).filter(({ takes, atOnce }) => takes === 1 && atOnce > 0);
    const [deadliest] = ranked(
      sudden,
      ({ atOnce }) => atOnce,
      (a, b) => Number(b.label === best.label) - Number(a.label === best.label),
    );
    return { best, ...(deadliest && { deadliest }) };
  }
  const refusals = results.filter((one) => one instanceof LeylineError);
  // An attack that the rules forbid does no harm, but one that could not be worked out might.
  const unknown = refusals.find(({ code }) => code !== "illegal");
  const refusal = unknown ?? (results.includes("harmless") ? undefined : refusals[0]);
  return refusal ? { problem: refusal.problem } : {};
}

/** The table as a fight opens. Nobody has a seat or a secret, since those change only who is asked. */
function readied(fighting: Fighting, state: CampaignState): CampaignState {
  const characters = Object.values(state.characters).map(({ player: _, shown: __, ...one }) => [
    one.id,
    { ...one, status: { ...one.status, ...fighting.readied?.(one) } },
  ]);
  const effects = Object.entries(state.effects).filter(([, { quiet }]) => !quiet);
  return { ...state, characters: Object.fromEntries(characters), effects: Object.fromEntries(effects) };
}

/** Planning a command copies the table, so this keeps only those whom the two depend on. */
function tableFor(state: CampaignState, { view, attacker, target }: Duel): CampaignState {
  const pair = [attacker, target];
  const effects = view
    .effects()
    .filter(({ on, owner }) => on.length === 0 || pair.some(({ id }) => id === owner || on.includes(id)));
  const others = [...pair.map(view.masterOf), ...effects.map(({ owner }) => view.character(owner))];
  const present = [...pair, ...others].filter((one) => one !== undefined);
  return {
    ...state,
    scenes: undefined,
    clock: { ...state.clock, round: 1, turn: attacker.id, order: [attacker.id, target.id], acted: [attacker.id] },
    characters: Object.fromEntries(present.map((one) => [one.id, { ...one, favorites: {} }])),
    effects: Object.fromEntries(effects.map((one) => [one.id, one])),
  };
}

function changed(table: CampaignState, duel: Duel, changes: DuelChanges): CampaignState {
  const characters = { ...table.characters };
  for (const role of ["attacker", "target"] as const) {
    const one = characters[duel[role].id] as Character;
    characters[one.id] = { ...one, status: { ...one.status, ...changes[role] } };
  }
  const effects = { ...table.effects };
  changes.effects?.forEach((effect, index) => {
    const id = `in the fight ${index}`;
    effects[id] = { id, name: id, ends: [], modifiers: [], ...effect };
  });
  return { ...table, characters, effects };
}

function favoritesOf(ruleset: RuleSet, { favorites }: Character): AttackOption[] {
  return Object.entries(favorites).flatMap(([name, favorite]) => {
    const action = unlessRefused(() => findCampaignAction(ruleset, favorite.action).id);
    return action ? [{ label: capitalized(name), command: { ...reusable(ruleset, favorite), action } }] : [];
  });
}

/** Gives the way to weigh any one of a campaign's characters against another, by their ids. */
export function duelsIn(
  ruleset: RuleSet,
  fighting: Fighting,
  given: CampaignState,
): (attacker: string, target: string) => Matchup {
  const state = readied(fighting, given);
  const view: View = viewOf(ruleset, state);

  const favoritesFor = once((character: Character) => favoritesOf(ruleset, character));

  function weigh(duel: Duel, table: CampaignState, option: AttackOption): Tried | "harmless" | undefined {
    const command = without({ ...option.command, as: duel.attacker.id, at: [duel.target.id] }, []);
    const attack = fighting.repeat({
      ...duel,
      ...option,
      prepare: (changes): Prepared => prepareCommand(ruleset, changes ? changed(table, duel, changes) : table, command),
      odds: bareOddsOf,
    });
    if (!attack) return undefined;
    const atOnce = dropsAtOnce(attack);
    if (atOnce === undefined) return "harmless";
    return { opening: { label: option.label, command, takes: attack.turns ?? 1, atOnce }, attack };
  }

  return (attacker, target) => {
    const duel = { view, attacker: view.character(attacker), target: view.character(target) } as Duel;
    const table = tableFor(state, duel);
    const found = orRefusal(() => {
      const favorites = favoritesFor(duel.attacker);
      const results = fighting.options(duel, favorites).map((option) => {
        const result = orRefusal(() => weigh(duel, table, option));
        // A favorite that cannot be aimed at this target was no attack, and its refusal would only mislead.
        return result instanceof LeylineError && favorites.includes(option) ? undefined : result;
      });
      return matchupOf(results);
    });
    return { attacker, target, ...(found instanceof LeylineError ? { problem: found.problem } : found) };
  };
}
