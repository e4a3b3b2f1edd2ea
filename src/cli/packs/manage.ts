import { inert, inertLines, type Pack, type RuleSet, reject } from "../../api/engine.js";
import { customPack, makePackFile, makeSpellList } from "../../api/files.js";
import { findPack, packsOf } from "../../api/table.js";
import { campaignsOf, using } from "../campaign/open.js";
import { makeJson, Page } from "../render/page.js";
import type { Runtime } from "../runtime.js";
import { showPack } from "./file.js";

interface Flags {
  readonly json?: boolean;
  readonly csv?: boolean;
}

type Names = readonly [campaign: string, pack: string];

function written(ruleset: RuleSet, pack: Pack, { json, csv }: Flags): string {
  if (json && csv) reject("Give one of --csv and --json.");
  if (csv) return inertLines(makeSpellList(ruleset, pack));
  return json ? makeJson(pack) : makePackFile(ruleset, pack);
}

export function list(runtime: Runtime, [name]: Names, { json }: Flags): Promise<void> {
  const { terminal } = runtime;
  return using(campaignsOf(runtime).open(name), async (campaign) => {
    const packs = packsOf(await campaign.state());
    const page = new Page(terminal);
    for (const pack of packs) showPack(page, campaign.ruleset, pack);
    if (packs.length === 0)
      page.paragraph(`There is no pack. Add one with: leyline import FILE --campaign ${campaign.name}`);
    terminal.out(json ? makeJson({ packs }) : String(page));
  });
}

export function exportPack(runtime: Runtime, [name, typed]: Names, flags: Flags): Promise<void> {
  return using(campaignsOf(runtime).open(name), async (campaign) => {
    runtime.terminal.out(written(campaign.ruleset, findPack(await campaign.state(), typed).pack, flags));
  });
}

export function save(runtime: Runtime, [name, packName]: Names, flags: Flags): Promise<void> {
  const { terminal } = runtime;
  return using(campaignsOf(runtime).open(name), async (campaign) => {
    const { pack, notes } = customPack(campaign.ruleset, await campaign.state(), packName);
    terminal.out(written(campaign.ruleset, pack, flags));
    for (const note of notes) terminal.error(`${inert(note)}\n`);
  });
}

export function remove(runtime: Runtime, [name, typed]: Names, { json }: Flags): Promise<void> {
  const { terminal } = runtime;
  return using(campaignsOf(runtime).open(name), async (campaign) => {
    const receipt = await campaign.run({ action: "remove-pack", name: typed });
    const page = new Page(terminal);
    for (const words of receipt.outcome) page.paragraph(words);
    terminal.out(json ? makeJson(receipt) : String(page));
  });
}
