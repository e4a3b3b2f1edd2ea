import { z } from "zod";
import type { Command, CommandOf, CommandResultOf, MoveId } from "../../campaign/commands.js";
import type { Told } from "../../campaign/entry.js";
import type { CampaignEvent } from "../../campaign/events.js";
import type { EarlierRoll, Question } from "../../dice/index.js";
import type { CampaignState } from "../../engine/campaigns/index.js";
import type { WorkingEntry } from "../../engine/facts/index.js";
import type { ShapesOf } from "../../engine/library/typing.js";
import type { RuleSet } from "../../engine/ruleset.js";

const id = z.string().min(1).max(100);
const orderId = id.min(8).describe("Made up by the sender. An order that is sent again under it applies once.");
const asked = { cast: id, ask: id.describe("The question's own `ask`. An answer to one that has passed is ignored.") };

const seatName = z.string().trim().min(1).max(40);
const guestRole = z.enum(["player", "spectator"]);

/** Whatever someone can do at a table. */
export const orderSchema = z.discriminatedUnion("type", [
  z
    .strictObject({
      type: z.literal("begin"),
      id: orderId,
      command: z.record(z.string(), z.unknown()).describe("An action and its input, as the library takes them."),
      typed: z.boolean().optional().describe("The sender enters physical dice."),
      blind: z.boolean().optional().describe("Players hear nothing of it, and whatever it adds is hidden."),
    })
    .describe("Starts a command."),
  z
    .strictObject({
      type: z.literal("answer"),
      ...asked,
      text: z.string().max(10_000).optional(),
      faces: z
        .array(z.string().max(40).nullable())
        .max(200)
        .optional()
        .describe("In place of text: the faces of some of the dice, in order. The table rolls the rest."),
    })
    .describe("Gives faces or an option. Without text, the table rolls or takes the suggested option."),
  z
    .strictObject({
      type: z.literal("finish"),
      ...asked,
      everyone: z
        .boolean()
        .optional()
        .describe("The GM answers for every player too. By default they do so only from a player's question."),
      ownDice: z
        .boolean()
        .optional()
        .describe(
          "The sender is still asked for the dice that they enter themselves, and at a later choice that has advice.",
        ),
    })
    .describe("Takes the suggested answers from here on, for the sender and whoever is being asked."),
  z.strictObject({ type: z.literal("back"), ...asked }).describe("Takes back the last answer. Dice stay as they fell."),
  z
    .strictObject({ type: z.literal("cancel"), cast: id })
    .describe("Drops a cast, and keeps its dice for the next try."),
  z.strictObject({ type: z.literal("discard-dice"), key: id.max(200) }).describe("Forgets dice that were kept."),
  z
    .strictObject({ type: z.literal("undo"), id: orderId, entry: id, keepDice: z.boolean().optional() })
    .describe("Reverts the entry named, which for the GM is `undo` of the view."),
  z.strictObject({ type: z.literal("redo"), id: orderId }).describe("Reverts the GM's last undo."),
  z
    .strictObject({
      type: z.literal("show"),
      id: orderId,
      part: z.enum(["characters", "effects"]),
      which: id,
      shown: z.enum(["open", "usual", "hidden"]),
    })
    .describe("Sets how much the players know of a character or an effect."),
  z
    .strictObject({ type: z.literal("play"), id: orderId, character: id, seat: id.nullable() })
    .describe("Gives a character to a player, or with null back to the GM."),
  z.strictObject({ type: z.literal("reveal"), id: orderId, entry: id }).describe("Shows the players a whole entry."),
  z
    .strictObject({
      type: z.literal("edit-seat"),
      seat: id,
      name: seatName.optional(),
      role: guestRole.optional(),
      asked: z.boolean().optional(),
    })
    .describe("Changes a person's name, role, or whether they are asked to roll."),
  z.strictObject({ type: z.literal("remove-seat"), seat: id }).describe("Sends someone away for good."),
]);

export type Order = z.output<typeof orderSchema>;
export type OrderOf<Type extends Order["type"]> = Extract<Order, { type: Type }>;

type IdOptional<One> = One extends { id: string } ? Omit<One, "id"> & { id?: string } : One;

/** An order that may leave its `id` to be made up. */
export type NewOrder<R extends RuleSet = RuleSet, Id = string> =
  | IdOptional<Exclude<Order, OrderOf<"begin">>>
  | (Omit<IdOptional<OrderOf<"begin">>, "command"> & { readonly command: CommandOf<R, Id> });

const logged: readonly Order["type"][] = ["begin", "undo", "redo", "show", "play", "reveal"];

export function withId(order: NewOrder, id: string): Order {
  return (logged.includes(order?.type) ? { ...order, id: ("id" in order && order.id) || id } : order) as Order;
}

export const newcomerSchema = z.strictObject({ id, name: seatName, role: guestRole.default("player") });

export type Newcomer = z.input<typeof newcomerSchema>;

/** One person at a table. */
export interface Seat {
  readonly id: string;
  readonly name: string;
  readonly role: "gm" | z.output<typeof guestRole>;
  /** Whether someone else's cast waits for them to roll, rather than rolling for them. */
  readonly asked: boolean;
}

/** An entry of the log, as one viewer gets it. */
export interface LogItem<R extends RuleSet = RuleSet> extends Told {
  readonly id: string;
  readonly author: string;
  readonly seat?: string;
  readonly time: string;
  /** Set if it takes a command back, or does one again. */
  readonly reversal?: "undo" | "redo";
  /** `routine` is bookkeeping, such as passing a turn in which nothing happened. `scene` begins or ends one. */
  readonly kind?: "routine" | "scene" | "note" | "secret-note";
  /** These are for the GM alone. */
  readonly gm?: {
    readonly position: number;
    readonly command: Command;
    readonly result?: CommandResultOf<R, MoveId<R>>;
    readonly events: readonly CampaignEvent[];
    readonly told: boolean;
  };
}

/** A command that waits for an answer, as one viewer gets it. */
export interface OpenCast {
  readonly id: string;
  /** Who began it. */
  readonly seat: string;
  readonly title: string;
  readonly working: readonly WorkingEntry[];
  /** The seat whose answer it needs. */
  readonly waitsFor: string;
  /** For its sender and the GM. */
  readonly command?: Command;
  /** For whoever may answer. */
  readonly asking?: {
    readonly ask: string;
    readonly question: Question;
    /** The dice that fell for this roll before, if it was taken back. */
    readonly earlier?: EarlierRoll;
    readonly canGoBack: boolean;
  };
  /** Why it cannot go on, since the table has changed under it. */
  readonly problem?: string;
  readonly canCancel: boolean;
}

/** All that one person may know of a table. */
export interface TableView<R extends RuleSet = RuleSet> {
  readonly name: string;
  /** The campaign's name as people write it. */
  readonly title: string;
  readonly you: Seat;
  readonly people: readonly (Seat & { readonly connected: boolean })[];
  readonly state: CampaignState<ShapesOf<R>>;
  readonly casts: readonly OpenCast[];
  /** The latest entries, oldest first. */
  readonly log: readonly LogItem<R>[];
  /** The entry that this person's undo would revert. */
  readonly undo: string | null;
  readonly canRedo: boolean;
  /** The actions that have dice kept for them, each as "ACTION/CHARACTER". */
  readonly kept: readonly string[];
  /** For the GM: the latest refusal whose reason a player could not be told. */
  readonly refused: { readonly id: string; readonly seat: string; readonly problem: string } | null;
  /** The latest cast that this person could see and somebody else canceled, and the seat of who did. */
  readonly canceled: (Pick<OpenCast, "id" | "seat" | "title"> & { readonly by: string }) | null;
}

/** A JSON Patch (RFC 6902) to a view. Of a list, it removes only the first item and adds only at the end. */
export type Patch = readonly {
  readonly op: "add" | "replace" | "remove";
  readonly path: string;
  readonly value?: unknown;
}[];

/** A whole view, or what has changed in it. */
export type Update = TableView | Patch;
