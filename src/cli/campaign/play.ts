import { type RuleSet, randomFor, reject } from "../../api/engine.js";
import {
  type Campaign,
  type CampaignAction,
  type CommandStep,
  campaignActionsOf,
  findCampaignAction,
  type Receipt,
} from "../../api/table.js";
import { type ActionRequest, type Menu, type Verb, withActionFlags } from "../action-flags.js";
import { askThrough } from "../ask.js";
import { makeAnswerFlags, makePlayLine } from "../flags.js";
import { showOpenChoices } from "../render/cast.js";
import { Page } from "../render/page.js";
import { printOdds, printReport } from "../report.js";
import { examplesText, type Runtime } from "../runtime.js";
import type { Terminal } from "../terminal.js";
import { inCampaign } from "./open.js";
import { showReceipt } from "./render.js";

/** A whole sheet does not fit in a flag. `campaign load` reads it from a file. */
export function playable(ruleset: RuleSet): CampaignAction[] {
  return campaignActionsOf(ruleset).filter(({ fields }) =>
    Object.values(fields).every(({ control, required }) => control.kind !== "data" || !required),
  );
}

function listActions(terminal: Terminal, { name, ruleset }: Campaign): void {
  const page = new Page(terminal);
  const offers = playable(ruleset);
  const rows = (own: boolean): [string, string][] =>
    offers.filter(({ ofRuleSet }) => ofRuleSet === own).map(({ id, summary }) => [id, summary]);
  page.paragraph(`Usage: leyline play ${name} ACTION FLAGS. Each action has its own --help.`);
  page.section(ruleset.name, rows(true));
  page.section("Turns, time, characters and effects", rows(false));
  const examples = offers
    .filter(({ id }) => id === "spell" || id === "next-turn")
    .flatMap((offer) =>
      offer.examples.slice(0, 1).map((one) => [one.about, makePlayLine(name, ruleset, offer, one)] as const),
    );
  terminal.out(`${page}${examplesText(examples)}\n`);
}

function showPreviewNote(page: Page, { replay: { dice } }: Receipt): void {
  page.gap();
  page.paragraph("This is a preview. Nothing has changed.", "yellow");
  if (Object.keys(dice).length === 0) return;
  page.paragraph("It hangs on dice, which will be rolled afresh unless you keep these:", "dim");
  page.row(`  ${makeAnswerFlags({ dice }).join(" ")}`);
}

async function act(terminal: Terminal, campaign: Campaign, request: ActionRequest): Promise<void> {
  const { input, options, ask, yes, json, preview } = request;
  if (ask && preview) reject("A preview asks nothing. Give one of --ask and --preview.");
  const asking = ask || (terminal.interactive && !yes && !json && !preview);
  const receipt = asking
    ? await askThrough<Exclude<CommandStep, Receipt>, Receipt>(
        { terminal, random: randomFor(options.seed), rolls: ask },
        await campaign.start(input, options),
        ({ progress }, reply) => campaign.continue(progress, reply),
      )
    : await (preview ? campaign.preview(input, options) : campaign.run(input, options));
  printReport(terminal, campaign.ruleset, request, receipt, (page) => {
    showReceipt(page, receipt);
    if (!asking && !yes) showOpenChoices(page, receipt, preview ? undefined : "undo this and run it again");
    if (preview) showPreviewNote(page, receipt);
  });
}

interface Wanted {
  readonly verb: Verb;
  readonly campaign: string;
  /** The rule set that `cast` or `odds` named. */
  readonly ruleset?: RuleSet;
}

export function play(runtime: Runtime, wanted: Wanted, args: readonly string[]): Promise<void> {
  const { terminal } = runtime;
  const { verb } = wanted;
  return inCampaign(runtime, wanted.campaign, async (campaign) => {
    const { name, ruleset } = campaign;
    if (wanted.ruleset && wanted.ruleset !== ruleset) {
      reject(`"${name}" is a ${ruleset.id} campaign, not a ${wanted.ruleset.id} one.`, "--campaign");
    }
    if (!wanted.ruleset && args.every((arg) => arg === "--help" || arg === "-h"))
      return listActions(terminal, campaign);
    const menu: Menu = {
      verb,
      ruleset,
      actions: playable(ruleset),
      prefix: wanted.ruleset ? `leyline ${verb} ${ruleset.id} --campaign ${name}` : `leyline play ${name}`,
      inCampaign: true,
      footer: `The examples use the sample's characters. "leyline play ${name}" lists every action.`,
      commandLine: (action, example) => makePlayLine(name, ruleset, action, example),
    };
    return withActionFlags(terminal, menu, args, async (request) => {
      if (verb === "cast") return act(terminal, campaign, request);
      const odds = await campaign.odds(request.input, { exact: request.exact });
      return printOdds(terminal, ruleset, request, odds, findCampaignAction(ruleset, odds.action).move.action);
    });
  });
}
