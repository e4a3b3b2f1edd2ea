import { type Adviser, createAdviser } from "./advice/index.js";
import { findNamed } from "./engine/basics/names.js";
import { createLeyline, type Leyline } from "./engine/library/leyline.js";
import { type CharacterImport, characterIn, refuseUnknown } from "./importers/character.js";
import { rulesets } from "./rulesets/index.js";
import { type Campaigns, campaignsIn } from "./table/campaigns.js";
import type { Store } from "./table/store.js";

export type { Advances } from "./advice/advances.js";
export type { Advice, AdviceOption } from "./advice/advise.js";
export type { Comparison } from "./advice/compare.js";
export { sweepCsv } from "./advice/csv.js";
export type { Sweep } from "./advice/sweep.js";
export type { Matchup, Weighing } from "./advice/weigh.js";
export type { Command } from "./campaign/commands.js";
export type { Entry } from "./campaign/entry.js";
export type { CampaignEvent } from "./campaign/events.js";
export type { ChoiceRecord, Question, RollRecord } from "./dice/play.js";
export { type Random, seededRandom } from "./dice/random.js";
export type { Unused } from "./engine/actions/context.js";
export type { Grid, Shares, Spread } from "./engine/actions/figures.js";
export type { Odds } from "./engine/actions/prepared.js";
export type { Stakes } from "./engine/advice/advisor.js";
export { type ErrorCode, LeylineError } from "./engine/basics/errors.js";
export type { Basis, Rule, Switch } from "./engine/basics/rule.js";
export type { CampaignState, Character, Effect } from "./engine/campaigns/state.js";
export type { Modifier, WordedLine, WorkingEntry } from "./engine/facts/working.js";
export type { CastOptions } from "./engine/library/answers.js";
export type { Cast } from "./engine/library/cast.js";
export type { OddsOptions } from "./engine/library/odds.js";
export type { Progress, Reply, Step } from "./engine/library/progress.js";
export type { Pack } from "./engine/packs/packs.js";
export type { Reference } from "./engine/reference/reference.js";
export type { ImportNote } from "./importers/notes.js";
export { memoryStore } from "./stores/memory.js";
export type { Campaign, CommandProgress, CommandStep, Receipt } from "./table/campaign.js";
export type { Campaigns, CharacterImport, Store };

type Games = (typeof rulesets)[number];

type Library = Leyline<Games>;

export type RuleSetId = Games["id"];

const library: Library = createLeyline(rulesets);

export const cast: Library["cast"] = library.cast;
export const odds: Library["odds"] = library.odds;
export const startCast: Library["startCast"] = library.startCast;
export const continueCast: Library["continueCast"] = library.continueCast;
export const rules: Library["rules"] = library.rules;

const adviser: Adviser<Games> = createAdviser(rulesets);

export const advise: Adviser<Games>["advise"] = adviser.advise;
export const stakes: Adviser<Games>["stakes"] = adviser.stakes;
export const advances: Adviser<Games>["advances"] = adviser.advances;
export const compare: Adviser<Games>["compare"] = adviser.compare;
export const weigh: Adviser<Games>["weigh"] = adviser.weigh;
export const sweep: Adviser<Games>["sweep"] = adviser.sweep;
export const sweepSteps: Adviser<Games>["sweepSteps"] = adviser.sweepSteps;

/** The campaigns kept in `store`: `memoryStore()`, or `sqliteStore()` from "leyline/sqlite". */
export function campaigns(store: Store): Campaigns<Games> {
  return campaignsIn(rulesets, store);
}

/** Proposes a sheet from the text of a GCS, Chummer5 or Foundry VTT file. The action `load-character` saves it. */
export function importCharacter(text: string, options: { ruleset: RuleSetId; fileName?: string }): CharacterImport {
  const { fileName = "Imported character" } = options;
  const ruleset = findNamed("rule set", rulesets, options.ruleset, "ruleset");
  return characterIn(text, { ruleset, fileName }) ?? refuseUnknown(fileName);
}
