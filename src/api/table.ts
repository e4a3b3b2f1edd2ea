// "leyline/table": campaigns of any rule sets, and tables with seats and secrets.

export { backstageOf } from "../campaign/backstage.js";
export { brokenFavorites } from "../campaign/broken-favorites.js";
export { clockText, effectReach, effectText, gaugeText, marksOf, sceneNotes } from "../campaign/captions.js";
export { turnOf } from "../campaign/clock.js";
export type {
  AskersOf,
  Command,
  CommandOf,
  CommandResultOf,
  MoveId,
  PartialCommandOf,
  PerformedBy,
} from "../campaign/commands.js";
export { isBinding, isOpen, playerOf } from "../campaign/control.js";
export { type Decided, decide, found, type Undecided } from "../campaign/decide.js";
export { asWritten, makeDocument, parseDocument, sheetKeys } from "../campaign/documents.js";
export { applyEdits, editsField } from "../campaign/edits.js";
export type { Entry } from "../campaign/entry.js";
export { type CampaignEvent, eventSchema, orderedJson, own } from "../campaign/events.js";
export { favoriteOf, reusable } from "../campaign/favorites.js";
export { freeCharacterId, freeId, slugOf } from "../campaign/ids.js";
export { chatText, plainInMarkdown } from "../campaign/markdown.js";
export { type Conflict, type Entries, labelOf, merge, type Path, without, withValueAt } from "../campaign/merge.js";
export { blocksOf } from "../campaign/moves/blocks.js";
export { replacedBy } from "../campaign/moves/characters.js";
export { type CampaignAction, campaignActionsOf, findCampaignAction } from "../campaign/moves/index.js";
export { contentsOf, findPack } from "../campaign/moves/packs.js";
export { tracksOf } from "../campaign/moves/tracks.js";
export { packsOf } from "../campaign/packs.js";
export { knowsOfEffect, playersState } from "../campaign/players-state.js";
export { prepareCommand } from "../campaign/prospect.js";
export { type Chronicle, type Recap, type RecapOptions, recapOf } from "../campaign/recap/recap.js";
export { findScene, runningScene, scenesOf } from "../campaign/scenes.js";
export { nameField, parseWith, schemasOf } from "../campaign/schemas.js";
export { leftBehind } from "../campaign/staging.js";
export { type CharacterSummary, type EffectSummary, type Summary, summarize } from "../campaign/summary.js";
export { campaignTitle } from "../campaign/title.js";
export { dueNext } from "../campaign/turns.js";
export { viewOf, withSides } from "../campaign/view.js";
export { changesOf, shown as valueInWords, spelled } from "../campaign/wording.js";
export { Campaign, type CommandProgress, type CommandStep, type Receipt } from "../table/campaign.js";
export { type Campaigns, campaignsIn } from "../table/campaigns.js";
export { exportMark } from "../table/export.js";
export { describeMoves, type MoveDescription } from "../table/moves.js";
export { usualAllowance } from "../table/shared/allowance.js";
export type { TableOptions } from "../table/shared/live-table.js";
export { charactersOf, consequenceOf } from "../table/shared/log-items.js";
export { tagOf } from "../table/shared/newcomers.js";
export {
  type LogItem,
  type Newcomer,
  type NewOrder,
  newcomerSchema,
  type OpenCast,
  type Order,
  orderSchema,
  type Patch,
  type Seat,
  type TableView,
  type Update,
  withId,
} from "../table/shared/protocol.js";
export { handedOverAt, openTable, SharedTable } from "../table/shared/table.js";
export { diceKey, type TableData } from "../table/shared/table-data.js";
export { updateText, withUpdate } from "../table/shared/updates.js";
export { receiptOf } from "../table/shared/views.js";
export type { Log, Snapshot, Store } from "../table/store.js";
