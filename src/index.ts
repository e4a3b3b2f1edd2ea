import { type Adviser, createAdviser } from "./advice/index.js";
import { createLeyline, type Leyline } from "./engine/leyline.js";
import { findNamed } from "./engine/names.js";
import { type CharacterImport, characterIn, refuseUnknown } from "./importers/character.js";
import { rulesets } from "./rulesets/index.js";
import { type Campaigns, campaignsIn } from "./table/campaigns.js";
import type { Store } from "./table/store.js";

export type { Advances } from "./advice/advances.js";
export type { Advice, AdviceOption } from "./advice/advise.js";
export type { Comparison } from "./advice/compare.js";
export { sweepCsv } from "./advice/csv.js";
export type { Sweep } from "./advice/sweep.js";
export type { Entry } from "./campaign/entry.js";
export type { CampaignEvent } from "./campaign/events.js";
export type { Command } from "./campaign/request.js";
export type { ChoiceRecord, Question, RollRecord } from "./dice/play.js";
export { type Random, seededRandom } from "./dice/random.js";
export type { Stakes } from "./engine/advice.js";
export type { CastOptions } from "./engine/answers.js";
export type { Cast } from "./engine/cast.js";
export type { Unused } from "./engine/context.js";
export { type ErrorCode, LeylineError } from "./engine/errors.js";
export type { Grid, Shares, Spread } from "./engine/figures.js";
export type { Odds, OddsOptions } from "./engine/odds.js";
export type { Pack } from "./engine/packs.js";
export type { Progress, Reply, Step } from "./engine/progress.js";
export type { Reference } from "./engine/reference.js";
export type { Basis, Rule, Switch } from "./engine/rule.js";
export type { CampaignState, Character, Effect } from "./engine/state.js";
export type { Line, Modifier, WorkingEntry } from "./engine/working.js";
export type { ImportNote } from "./importers/notes.js";
export { memoryStore } from "./stores/memory.js";
export type { Campaign, CommandOptions, CommandProgress, CommandStep, Receipt } from "./table/campaign.js";
export type { Campaigns, CharacterImport, Store };

type Library = Leyline<(typeof rulesets)[number]>;

export type RuleSetId = (typeof rulesets)[number]["id"];

const library: Library = createLeyline(rulesets);

export const cast: Library["cast"] = library.cast;
export const odds: Library["odds"] = library.odds;
export const startCast: Library["startCast"] = library.startCast;
export const continueCast: Library["continueCast"] = library.continueCast;
export const rules: Library["rules"] = library.rules;

const adviser: Adviser<RuleSetId> = createAdviser(rulesets);

export const { advise, stakes, advances, compare, sweep, sweepSteps } = adviser;

/** The campaigns kept in `store`: `memoryStore()`, or `sqliteStore()` from "leyline/sqlite". */
export function campaigns(store: Store): Campaigns {
  return campaignsIn(rulesets, store);
}

/** Proposes a sheet from the text of a GCS, Chummer5 or Foundry VTT file. The action `load-character` saves it. */
export function importCharacter(text: string, options: { ruleset: RuleSetId; fileName?: string }): CharacterImport {
  const { fileName = "Imported character" } = options;
  const ruleset = findNamed("rule set", rulesets, options.ruleset, "ruleset");
  return characterIn(text, { ruleset, fileName }) ?? refuseUnknown(fileName);
}
