import type { AnyAction } from "./actions/action.js";
import type { BareDice } from "./actions/bare-dice.js";
import type { Advisor } from "./advice/advisor.js";
import type { Rule, Switch } from "./basics/rule.js";
import type { CampaignRules } from "./campaigns/campaign-rules.js";
import type { Catalog } from "./packs/packs.js";

export interface ReferenceTable {
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** A section of the reference. */
export interface Topic {
  readonly id: string;
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly rules: readonly Rule[];
  tables?(): readonly ReferenceTable[];
}

export interface RuleSet<
  Id extends string = string,
  Actions extends Record<string, AnyAction> = Record<string, AnyAction>,
  Campaign extends CampaignRules = CampaignRules,
> {
  readonly id: Id;
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly summary: string;
  /** Paragraphs that credit the text and its base game, with any notice that a license requires. */
  readonly credits: readonly string[];
  /** Keyed by id, in kebab-case. `spell` is the default action. */
  readonly actions: Actions;
  readonly switches: readonly Switch[];
  readonly campaign: Campaign;
  readonly advisor?: Advisor;
  /** For rolls in a chat that belong to no action. */
  readonly bareDice?: BareDice;
  /** The kinds of content that packs can add to. */
  readonly catalogs?: readonly Catalog[];
  /** Between them these hold every rule that the working can cite. */
  readonly topics: readonly Topic[];
  /** Plain data, such as the spell list, for programs that read the reference. */
  readonly data?: Readonly<Record<string, unknown>>;
}

export function defineRuleSet<
  const Id extends string,
  Actions extends Record<string, AnyAction> & { spell: AnyAction },
  Campaign extends CampaignRules,
>(ruleset: RuleSet<Id, Actions, Campaign>): RuleSet<Id, Actions, Campaign> {
  return ruleset;
}
