import { z } from "zod";
import { findNamed } from "../api/engine.js";
import { newcomerSchema } from "../api/table.js";
import { issue, operation } from "./operation.js";
import { forbid, unauthorized } from "./refusals.js";
import { linkSchema, token } from "./schemas.js";
import { seatIdOf } from "./tokens.js";

/** The answers to a join and its retries can arrive in any order, so a retry leaves the last few tokens valid. */
const sparedByRetry = 3;

const guestRole = newcomerSchema.shape.role.unwrap();

export const seatingOperations = [
  operation({
    name: "invite",
    method: "post",
    path: "/api/tables/{table}/invitations",
    summary: "Makes the invitation for a role, in place of its earlier one.",
    access: ["gm"],
    body: z.strictObject({ role: guestRole }),
    reply: linkSchema,
    handle: async (services, { id, body }) => ({
      token: await issue(services, { table: id, kind: "invitation", holder: body.role }),
      addresses: services.addresses(),
    }),
  }),
  operation({
    name: "revokeInvitations",
    method: "delete",
    path: "/api/tables/{table}/invitations",
    summary: "Revokes the invitations. Those who have joined keep their seats.",
    access: ["gm"],
    handle({ file, discord }, { id }) {
      discord.revokeCode(id);
      return file.revokeInvitations(id);
    },
  }),
  operation({
    name: "makeDiscordCode",
    method: "post",
    path: "/api/tables/{table}/discord-code",
    summary: "Makes a code that binds a Discord channel to the table once, in place of the earlier code.",
    access: ["gm"],
    reply: z.object({
      code: z.string().describe("For the bot's /bind. Whoever gives it there is the GM in that channel."),
      minutes: z.number().describe("How long it is good for."),
      invitation: z.string().optional().describe("Adds the bot to a Discord server. Absent while no bot is connected."),
    }),
    handle: async ({ discord, limits }, { id }) => ({
      code: discord.newCode(id),
      minutes: limits.codeMilliseconds / 60_000,
      invitation: discord.invitation,
    }),
  }),
  operation({
    name: "join",
    method: "post",
    path: "/api/tables/{table}/seats",
    summary: "Takes a seat in the invitation's role.",
    access: ["invitation"],
    body: z.strictObject({
      name: newcomerSchema.shape.name,
      nonce: z.string().min(16).max(200).describe("Random and secret. A retry with the same one gets the same seat."),
    }),
    reply: z.object({ token }),
    async handle(services, { id, outgoing, caller, body: { name, nonce } }) {
      const seat = seatIdOf(id, nonce);
      const { table } = await services.rooms.enter(id, outgoing);
      await table.join({ id: seat, name, role: guestRole.parse(caller.holder) });
      // A lost phone may still have the invitation and the nonce.
      if (services.file.holds({ table: id, kind: "reissued", holder: seat })) {
        forbid("The GM has made a new link for this seat. Use that one.");
      }
      return { token: await issue(services, { table: id, kind: "joined", holder: seat }, sparedByRetry) };
    },
  }),
  operation({
    name: "reissueToken",
    method: "post",
    path: "/api/tables/{table}/seats/{seat}/token",
    summary: "Gives a guest's seat a new token, and revokes its earlier ones.",
    access: ["gm"],
    reply: linkSchema,
    async handle(services, { id, outgoing, context }) {
      const room = await services.rooms.enter(id, outgoing);
      const seat = findNamed("seat", await room.table.seats(), context.req.param("seat"));
      if (seat.role === "gm") forbid("A new link for the GM comes from the host.");
      const fresh = await issue(services, { table: id, kind: "reissued", holder: seat.id });
      room.endStreams(seat.id, unauthorized("replaced"));
      return { token: fresh, addresses: services.addresses() };
    },
  }),
];
