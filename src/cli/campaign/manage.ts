import { inertLines, integer, LeylineError, optional, parseFields } from "../../api/engine.js";
import { makeSheetFile, parseSheetFile } from "../../api/files.js";
import type { Campaign, Receipt } from "../../api/table.js";
import { fileText } from "../input-file.js";
import { showOutcome } from "../render/cast.js";
import { makeJson, Page } from "../render/page.js";
import { printReport } from "../report.js";
import type { Runtime } from "../runtime.js";
import { campaignsOf, using } from "./open.js";
import { showCampaign, showChanges, showEntry, showSheet } from "./render.js";

interface Flags {
  readonly json?: boolean;
  readonly ruleset?: string;
  readonly sample?: boolean;
  readonly switch?: readonly string[];
  readonly last?: string;
  readonly working?: boolean;
  readonly withoutLog?: boolean;
  readonly yaml?: boolean;
  readonly override?: boolean;
  readonly name?: string;
}

type Handler = (runtime: Runtime, words: readonly [string, string], flags: Flags) => Promise<void>;

function print({ terminal }: Runtime, { json }: Flags, document: unknown, show: (page: Page) => void): void {
  const page = new Page(terminal);
  if (!json) show(page);
  terminal.out(json ? makeJson(document) : String(page));
}

async function printSummary(runtime: Runtime, campaign: Campaign, flags: Flags, closing?: string): Promise<void> {
  const summary = await campaign.summary();
  print(runtime, flags, summary, (page) => {
    showCampaign(page, campaign.name, campaign.ruleset, summary);
    page.gap();
    if (closing) page.paragraph(closing, "dim");
  });
}

function printReceipt({ terminal }: Runtime, { ruleset }: Campaign, { json = false }: Flags, receipt: Receipt): void {
  printReport(terminal, ruleset, { json, idle: [], fields: {} }, receipt, (page) => {
    showOutcome(page, receipt.outcome);
    showChanges(page, receipt.changes);
  });
}

async function* inert(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const piece of pieces) yield inertLines(piece);
}

/** A handler for the campaign named by the first word. */
function opened(use: (runtime: Runtime, campaign: Campaign, flags: Flags, word: string) => Promise<void>): Handler {
  return (runtime, [name, word], flags) =>
    using(campaignsOf(runtime).open(name), (campaign) => use(runtime, campaign, flags, word));
}

export const create: Handler = (runtime, [name], flags) => {
  const founding = { ruleset: flags.ruleset ?? "", sample: flags.sample, switches: flags.switch };
  return using(campaignsOf(runtime).create(name, founding), (campaign) =>
    printSummary(runtime, campaign, flags, `"leyline play ${campaign.name}" lists what you can do.`),
  );
};

export const list: Handler = async (runtime, _, flags) => {
  const campaigns = await campaignsOf(runtime).list();
  print(runtime, flags, { campaigns }, (page) => {
    for (const name of campaigns) page.row(name);
    if (campaigns.length === 0) page.paragraph("There are no campaigns yet. See: leyline campaign new --help");
  });
};

export const show: Handler = opened(printSummary);

const logFields = { "--last": optional(integer({ label: "Last", help: "How many entries.", min: 1, max: 1e9 })) };

export const log: Handler = opened(({ terminal }, campaign, { json, working = false, last: typed }) => {
  const last = parseFields(logFields, { "--last": typed })["--last"];
  async function* asJson(): AsyncGenerator<string> {
    let opening = '{"entries":[';
    for await (const entry of campaign.entries({ last })) {
      yield `${opening}\n${JSON.stringify(entry)}`;
      opening = ",";
    }
    yield "\n]}\n";
  }
  async function* asText(): AsyncGenerator<string> {
    for await (const entry of campaign.entries({ last: last ?? 20 })) {
      const page = new Page(terminal);
      showEntry(page, entry, working);
      yield String(page);
    }
  }
  return terminal.pour(json ? inert(asJson()) : asText());
});

export const undo: Handler = opened(async (runtime, campaign, flags) =>
  printReceipt(runtime, campaign, flags, await campaign.undo()),
);

export const redo: Handler = opened(async (runtime, campaign, flags) =>
  printReceipt(runtime, campaign, flags, await campaign.redo()),
);

export const sheet: Handler = opened(async (runtime, campaign, flags, character) => {
  const document = await campaign.sheet(character);
  const summary = await campaign.summary();
  if (flags.yaml && !flags.json) runtime.terminal.out(makeSheetFile(campaign.ruleset, document));
  else print(runtime, flags, document, (page) => showSheet(page, document, summary));
});

export const load: Handler = opened(async (runtime, campaign, flags, path) => {
  const document = await parseSheetFile(path, fileText(path, "sheet"), campaign.ruleset, runtime.leyline.rulesets);
  try {
    printReceipt(
      runtime,
      campaign,
      flags,
      await campaign.run({ action: "load-character", document, override: flags.override }),
    );
  } catch (error) {
    if (!(error instanceof LeylineError) || error.code === "storage" || error.code === "damaged") throw error;
    throw new LeylineError(error.code, `${path}: ${error.field === "document" ? error.problem : error.message}`);
  }
});

export const exportCampaign: Handler = opened(({ terminal }, campaign, { withoutLog }) =>
  terminal.pour(inert(campaign.export({ withoutLog }))),
);

export const importCampaign: Handler = (runtime, [path], flags) =>
  using(campaignsOf(runtime).import(flags.name ?? "", fileText(path, "export")), (campaign) =>
    printSummary(runtime, campaign, flags),
  );
