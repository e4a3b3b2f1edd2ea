import { z } from "zod";
import { parseWith } from "../campaign/schemas.js";
import { LeylineError } from "../engine/basics/errors.js";
import { findNamed } from "../engine/basics/names.js";
import type { TableRecord } from "../stores/sqlite-host.js";
import { campaignsIn, platform } from "../table/campaigns.js";
import { readHead } from "../table/head.js";
import { gmOf } from "../table/shared/casts.js";
import { History } from "../table/shared/history.js";
import { forbid } from "../table/shared/permissions.js";
import { departureAction, settleHiding } from "../table/shared/settling.js";
import { newTableData } from "../table/shared/table-data.js";
import type { Log, Store } from "../table/store.js";
import { bodyText } from "./bodies.js";
import { issue, operation, type Services } from "./operation.js";
import { Refusal, unauthorized } from "./refusals.js";
import { exportSchema, token } from "./schemas.js";
import { hashOf, newId, newToken } from "./tokens.js";

function noSuchTable(): Refusal {
  return new Refusal("not-found", "There is no such table. It may have been closed.");
}

function checkUnshared({ file }: Services, campaign: string): void {
  if (!file.tables().has(campaign)) return;
  throw new LeylineError("name-taken", `The campaign "${campaign}" has a table already. Use that one, or close it.`);
}

async function recordFor(services: Services, campaign: string, hidden: boolean): Promise<TableRecord> {
  checkUnshared(services, campaign);
  const gm = { id: newId(), name: "GM" };
  const log = (await services.store.open(campaign)) as Log;
  try {
    const history = new History(campaign, log, await readHead(campaign, log));
    if (hidden) {
      const { state } = history;
      const ruleset = findNamed("rule set", services.rulesets, state.ruleset);
      const stamp = { id: newId(), author: gm.name, seat: gm.id, time: platform.now().toISOString() };
      await history.append(stamp, settleHiding({ ruleset, state }));
    }
    const { id: anchor, position } = history.head.last;
    const data = { ...newTableData(position, gm), ...(hidden && { preparing: hidden }) };
    return { id: newId(), campaign, anchor, data };
  } finally {
    await log.close();
  }
}

/** When a campaign moved away, if this copy has not been played on since. */
async function departureOf(store: Store, campaign: string): Promise<string | undefined> {
  const log = await store.open(campaign);
  const { last } = (await log?.head().finally(() => log.close())) ?? {};
  return last?.command.action === departureAction ? last.time : undefined;
}

const hosted = z.object({
  name: z.string(),
  table: z.string().optional(),
  moved: z.string().optional().describe("When the GM took the campaign away, and left this copy behind."),
});

const closeQuery = z.object({
  moved: z
    .string()
    .optional()
    .describe(
      "The id of the last entry of a copy that the GM has taken. If there is a later one, the table stays open.",
    ),
});

export const hostOperations = [
  operation({
    name: "listCampaigns",
    method: "get",
    path: "/api/host",
    summary: "Lists the host's campaigns, each with its table if it has one.",
    access: ["host"],
    reply: z.object({ campaigns: z.array(hosted) }),
    async handle({ store, file }) {
      const tables = file.tables();
      // A table whose campaign was deleted is listed too, so that it can be closed.
      const names = new Set([...(await store.list()), ...tables.keys()]);
      const campaigns: z.output<typeof hosted>[] = [];
      for (const name of names) {
        const table = tables.get(name);
        // A damaged campaign says so when it is opened, and must not keep the others off the list.
        campaigns.push({
          name,
          table,
          moved: table ? undefined : await departureOf(store, name).catch(() => undefined),
        });
      }
      return { campaigns };
    },
  }),
  operation({
    name: "importCampaign",
    method: "put",
    path: "/api/campaigns/{name}",
    summary: "Stores an export as a new campaign. It never replaces one.",
    access: ["host"],
    upload: exportSchema,
    reply: z.object({ name: z.string() }),
    async handle({ rulesets, store, limits }, { context, incoming }) {
      const text = bodyText(incoming, limits.uploadBytes, true);
      const campaign = await campaignsIn(rulesets, store).import(context.req.param("name") ?? "", text);
      await campaign.close();
      return { name: campaign.name };
    },
  }),
  operation({
    name: "openTable",
    method: "post",
    path: "/api/tables",
    summary: "Opens a table for a campaign, and gives the GM's token.",
    access: ["host"],
    body: z.strictObject({
      campaign: z.string(),
      ruleset: z.string().optional().describe("Makes the campaign first."),
      sample: z.boolean().optional().describe("Fills a new campaign with casters and opposition."),
      hidden: z
        .boolean()
        .optional()
        .describe("Hides the GM's characters and effects, and those that are added until the first guest joins."),
    }),
    reply: z.object({ table: z.string(), token }),
    async handle(services, { body: { campaign: name, ruleset, sample, hidden = false } }) {
      const { rulesets, store, file, limits } = services;
      if (file.tables().size >= limits.tables) forbid(`The limit is ${limits.tables} tables. Close one first.`);
      const campaigns = campaignsIn(rulesets, store);
      const campaign = await (ruleset === undefined
        ? campaigns.open(name)
        : campaigns.create(name, { ruleset, sample }));
      await campaign.close();
      const record = await recordFor(services, campaign.name, hidden);
      // Another request may have opened it meanwhile.
      checkUnshared(services, campaign.name);
      const gmToken = newToken();
      await file.addTable(record, hashOf(gmToken), {
        table: record.id,
        kind: "gm",
        holder: gmOf(record.data.seats).id,
      });
      return { table: record.id, token: gmToken };
    },
  }),
  operation({
    name: "recoverGmToken",
    method: "post",
    path: "/api/tables/{table}/gm-token",
    summary: "Gives the GM a new token, and revokes their earlier one.",
    access: ["host"],
    reply: z.object({ token }),
    async handle(services, { id }) {
      const record = services.file.table(id);
      if (!record) throw noSuchTable();
      const gm = gmOf(record.data.seats).id;
      const fresh = await issue(services, { table: id, kind: "gm", holder: gm });
      await services.rooms.endStreams(id, gm, unauthorized("replaced"));
      return { token: fresh };
    },
  }),
  operation({
    name: "closeTable",
    method: "delete",
    path: "/api/tables/{table}",
    summary: "Closes a table and revokes all its tokens. The campaign stays.",
    access: ["host", "gm"],
    query: closeQuery,
    async handle({ file, rooms }, { id, context, outgoing }) {
      if (!file.has(id)) throw noSuchTable();
      const { moved } = parseWith(closeQuery, context.req.query());
      if (moved !== undefined) await (await rooms.enter(id, outgoing)).table.handOver(moved);
      // A table that could not be closed is read afresh, and goes on.
      await file.removeTable(id).finally(() => rooms.close(id, file.has(id) ? undefined : unauthorized("closed")));
    },
  }),
];
