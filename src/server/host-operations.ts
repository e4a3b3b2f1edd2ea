import { z } from "zod";
import { LeylineError } from "../engine/errors.js";
import type { TableRecord } from "../stores/sqlite-host.js";
import { campaignsIn } from "../table/campaigns.js";
import { readHead } from "../table/head.js";
import { gmOf } from "../table/shared/casts.js";
import { newNotebook } from "../table/shared/notebook.js";
import { forbid } from "../table/shared/permissions.js";
import type { Log } from "../table/store.js";
import { bodyText } from "./bodies.js";
import { issue, operation, type Services } from "./operation.js";
import { Refusal } from "./refusals.js";
import { exportSchema, token } from "./schemas.js";
import { hashOf, newId, newToken } from "./tokens.js";

function noSuchTable(): Refusal {
  return new Refusal("not-found", "There is no such table. It may have been closed.");
}

async function recordFor({ store, file }: Services, campaign: string): Promise<TableRecord> {
  const log = (await store.open(campaign)) as Log;
  const { last } = await readHead(campaign, log).finally(() => log.close());
  if (file.tables().has(campaign)) {
    throw new LeylineError("name-taken", `The campaign "${campaign}" has a table already. Use that one, or close it.`);
  }
  return { id: newId(), campaign, anchor: last.id, notebook: newNotebook(last.position, { id: newId(), name: "GM" }) };
}

export const hostOperations = [
  operation({
    name: "listCampaigns",
    method: "get",
    path: "/api/host",
    summary: "Lists the host's campaigns, each with its table if it has one.",
    access: ["host"],
    reply: z.object({ campaigns: z.array(z.object({ name: z.string(), table: z.string().optional() })) }),
    async handle({ store, file }) {
      const tables = file.tables();
      // A table whose campaign was deleted is listed too, so that it can be closed.
      const names = new Set([...(await store.list()), ...tables.keys()]);
      return { campaigns: [...names].map((name) => ({ name, table: tables.get(name) })) };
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
      const text = bodyText(incoming, limits.uploadBytes);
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
    }),
    reply: z.object({ table: z.string(), token }),
    async handle(services, { body: { campaign: name, ruleset, sample } }) {
      const { rulesets, store, file, limits } = services;
      if (file.tables().size >= limits.tables) forbid(`The limit is ${limits.tables} tables. Close one first.`);
      const campaigns = campaignsIn(rulesets, store);
      const campaign = await (ruleset === undefined
        ? campaigns.open(name)
        : campaigns.create(name, { ruleset, sample }));
      await campaign.close();
      const record = await recordFor(services, campaign.name);
      const gmToken = newToken();
      await file.addTable(record, hashOf(gmToken), {
        table: record.id,
        kind: "gm",
        holder: gmOf(record.notebook.seats).id,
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
      const gm = gmOf(record.notebook.seats).id;
      const fresh = await issue(services, { table: id, kind: "gm", holder: gm });
      await services.rooms.endStreams(id, gm);
      return { token: fresh };
    },
  }),
  operation({
    name: "closeTable",
    method: "delete",
    path: "/api/tables/{table}",
    summary: "Closes a table and revokes all its tokens. The campaign stays.",
    access: ["host", "gm"],
    async handle({ file, rooms }, { id }) {
      if (![...file.tables().values()].includes(id)) throw noSuchTable();
      await file.removeTable(id);
      await rooms.close(id);
    },
  }),
];
