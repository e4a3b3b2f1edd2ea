import { z } from "zod";
import { LeylineError } from "../api/engine.js";
import type { Grant, TableRecord } from "../api/sqlite.js";
import { type Campaign, handedOverAt, openTable, parseWith } from "../api/table.js";
import { bodyText } from "./bodies.js";
import { issue, operation, type Services } from "./operation.js";
import { forbid, Refusal, unauthorized } from "./refusals.js";
import { exportSchema, token } from "./schemas.js";
import { anchorOf } from "./table-service.js";
import { hashOf, newId, newToken } from "./tokens.js";

function noSuchTable(): Refusal {
  return new Refusal("not-found", "There is no such table. It may have been closed.");
}

function checkUnshared({ file }: Services, campaign: string): void {
  if (!file.tables().has(campaign)) return;
  throw new LeylineError("name-taken", `The campaign "${campaign}" has a table already. Use that one, or close it.`);
}

async function closing<T>(opening: Promise<Campaign>, work: (campaign: Campaign) => Promise<T>): Promise<T> {
  const campaign = await opening;
  return work(campaign).finally(() => campaign.close());
}

async function recordFor(services: Services, campaign: Campaign, hidden: boolean): Promise<TableRecord> {
  checkUnshared(services, campaign.name);
  const { data } = await openTable(campaign, { gm: { id: newId(), name: "GM" }, hidden });
  return { id: newId(), campaign: campaign.name, anchor: (await anchorOf(campaign, data)) as string, data };
}

function gmGrant({ id, data }: TableRecord): Grant {
  return { table: id, kind: "gm", holder: data.seats.find(({ role }) => role === "gm")?.id as string };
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
    async handle({ campaigns, file }) {
      const tables = file.tables();
      // A table whose campaign was deleted is listed too, so that it can be closed.
      const names = new Set([...(await campaigns.list()), ...tables.keys()]);
      const listed: z.output<typeof hosted>[] = [];
      for (const name of names) {
        const table = tables.get(name);
        // A damaged campaign says so when it is opened, and must not keep the others off the list.
        const moved = table ? undefined : await closing(campaigns.open(name), handedOverAt).catch(() => undefined);
        listed.push({ name, table, moved });
      }
      return { campaigns: listed };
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
    async handle({ campaigns, limits }, { context, incoming }) {
      const text = bodyText(incoming, limits.uploadBytes, true);
      const campaign = await campaigns.import(context.req.param("name") ?? "", text);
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
      const { campaigns, file, limits } = services;
      if (file.tables().size >= limits.tables) forbid(`The limit is ${limits.tables} tables. Close one first.`);
      const opening = ruleset === undefined ? campaigns.open(name) : campaigns.create(name, { ruleset, sample });
      const record = await closing(opening, (campaign) => recordFor(services, campaign, hidden));
      // Another request may have opened it meanwhile.
      checkUnshared(services, record.campaign);
      const gmToken = newToken();
      await file.addTable(record, hashOf(gmToken), gmGrant(record));
      return { table: record.id, token: gmToken };
    },
  }),
  operation({
    name: "recoverGmToken",
    method: "post",
    path: "/api/tables/{table}/gm-token",
    summary: "Gives the GM a new token, revokes their earlier one, and unbinds any Discord channel.",
    access: ["host"],
    reply: z.object({ token }),
    async handle(services, { id }) {
      const record = services.file.table(id);
      if (!record) throw noSuchTable();
      const grant = gmGrant(record);
      const fresh = await issue(services, grant);
      await services.rooms.endStreams(id, grant.holder, unauthorized("replaced"));
      await services.discord.revoke(id, grant.holder);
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
