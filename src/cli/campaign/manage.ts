import {
  inert,
  inertLines,
  integer,
  LeylineError,
  optional,
  type Pack,
  parseFields,
  reject,
} from "../../api/engine.js";
import { customPack, makePackFile, makeSheetFile, makeSpellList, parseSheetFile } from "../../api/files.js";
import { type Campaign, findPack, packsOf, type Receipt } from "../../api/table.js";
import { fileText } from "../input-file.js";
import { makeJson, Page, print } from "../render/page.js";
import { printReport } from "../report.js";
import type { Runtime } from "../runtime.js";
import { campaignsOf, inCampaign, using } from "./open.js";
import { showCampaign, showEntry, showPack, showReceipt, showSheet } from "./render.js";

type Toggle = "json" | "sample" | "working" | "withoutLog" | "yaml" | "csv" | "override" | "gm";

/** A subcommand's flags, and the words after its name. */
interface Call extends Runtime, Readonly<Partial<Record<Toggle, boolean>>> {
  readonly first: string;
  readonly second: string;
  readonly ruleset?: string;
  readonly switch?: readonly string[];
  readonly last?: string;
  readonly session?: string;
  readonly scene?: string;
  readonly name?: string;
}

type Handler = (call: Call) => Promise<void>;

async function printSummary(campaign: Campaign, { terminal, json }: Call, closing?: string): Promise<void> {
  const summary = await campaign.summary();
  print(terminal, json, summary, (page) => {
    showCampaign(page, campaign, summary);
    page.gap();
    if (closing) page.paragraph(closing, "dim");
  });
}

function printReceipt({ ruleset }: Campaign, { terminal, json = false }: Call, receipt: Receipt): void {
  printReport(terminal, ruleset, { json, idle: [], fields: {} }, receipt, (page) => showReceipt(page, receipt));
}

function printPack({ ruleset }: Campaign, { terminal, json, csv }: Call, pack: Pack): void {
  if (json && csv) reject("Give one of --csv and --json.");
  if (csv) terminal.out(inertLines(makeSpellList(ruleset, pack)));
  else terminal.out(json ? makeJson(pack) : makePackFile(ruleset, pack));
}

async function* inertPieces(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const piece of pieces) yield inertLines(piece);
}

/** A handler for the campaign named by the first word. */
function opened(use: (campaign: Campaign, call: Call) => Promise<void>): Handler {
  return (call) => inCampaign(call, call.first, (campaign) => use(campaign, call));
}

export const create: Handler = (call) => {
  const founding = { ruleset: call.ruleset ?? "", sample: call.sample, switches: call.switch };
  return using(campaignsOf(call).create(call.first, founding), (campaign) =>
    printSummary(campaign, call, `"leyline play ${campaign.name}" lists what you can do.`),
  );
};

export const list: Handler = async (call) => {
  const campaigns = await campaignsOf(call).list();
  print(call.terminal, call.json, { campaigns }, (page) => {
    for (const name of campaigns) page.row(name);
    if (campaigns.length === 0) page.paragraph("There are no campaigns yet. See: leyline campaign new --help");
  });
};

export const show: Handler = opened(printSummary);

const logFields = { "--last": optional(integer({ label: "Last", help: "How many entries.", min: 1, max: 1e9 })) };

export const log: Handler = opened((campaign, { terminal, json, working = false, last: typed }) => {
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
  return terminal.pour(json ? inertPieces(asJson()) : asText());
});

const recapFields = { "--session": optional(integer({ label: "Session", help: "Which one.", min: 1, max: 1e9 })) };

export const recap: Handler = opened(async (campaign, { terminal, json, gm, session: typed }) => {
  const made = await campaign.recap({ gm, session: parseFields(recapFields, { "--session": typed })["--session"] });
  terminal.out(json ? makeJson(made) : inertLines(made.markdown));
});

export const weigh: Handler = opened(async (campaign, { terminal, json, scene }) => {
  const { runWeigh } = await import("../advice/weigh.js");
  runWeigh(terminal, json, campaign.ruleset, await campaign.state(), scene);
});

export const undo: Handler = opened(async (campaign, call) => printReceipt(campaign, call, await campaign.undo()));

export const redo: Handler = opened(async (campaign, call) => printReceipt(campaign, call, await campaign.redo()));

export const sheet: Handler = opened(async (campaign, { terminal, json, yaml, second: character }) => {
  const document = await campaign.sheet(character);
  const summary = await campaign.summary();
  if (yaml && !json) terminal.out(makeSheetFile(campaign.ruleset, document));
  else print(terminal, json, document, (page) => showSheet(page, document, summary));
});

export const load: Handler = opened(async (campaign, call) => {
  const { leyline, override, second: path } = call;
  const document = await parseSheetFile(path, fileText(path, "sheet"), campaign.ruleset, leyline.rulesets);
  try {
    printReceipt(campaign, call, await campaign.run({ action: "load-character", document, override }));
  } catch (error) {
    if (!(error instanceof LeylineError) || error.code === "storage" || error.code === "damaged") throw error;
    throw new LeylineError(error.code, `${path}: ${error.field === "document" ? error.problem : error.message}`);
  }
});

export const exportCampaign: Handler = opened((campaign, { terminal, withoutLog }) =>
  terminal.pour(inertPieces(campaign.export({ withoutLog }))),
);

export const importCampaign: Handler = (call) =>
  using(campaignsOf(call).import(call.name ?? "", fileText(call.first, "export")), (made) => printSummary(made, call));

export const listPacks: Handler = opened(async (campaign, { terminal, json }) => {
  const packs = packsOf(await campaign.state());
  print(terminal, json, { packs }, (page) => {
    for (const pack of packs) showPack(page, campaign.ruleset, pack);
    if (packs.length === 0)
      page.paragraph(`There is no pack. Add one with: leyline import FILE --campaign ${campaign.name}`);
  });
});

export const exportPack: Handler = opened(async (campaign, call) =>
  printPack(campaign, call, findPack(await campaign.state(), call.second).pack),
);

export const savePack: Handler = opened(async (campaign, call) => {
  const { pack, notes } = customPack(campaign.ruleset, await campaign.state(), call.second);
  printPack(campaign, call, pack);
  for (const note of notes) call.terminal.error(`${inert(note)}\n`);
});

export const removePack: Handler = opened(async (campaign, { terminal, json, second: name }) => {
  const receipt = await campaign.run({ action: "remove-pack", name });
  print(terminal, json, receipt, (page) => {
    for (const words of receipt.outcome) page.paragraph(words);
  });
});
