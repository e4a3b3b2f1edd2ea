// What one entry of the log adds to a recap. It goes by the entry's action and events, and never by its words.
import type { CampaignState, Character } from "../../engine/campaigns/index.js";
import { toggle } from "../../engine/fields/index.js";
import type { RuleSet } from "../../engine/ruleset.js";
import { effectReach } from "../captions.js";
import type { Entry } from "../entry.js";
import { own } from "../events.js";
import { playersState } from "../players-state.js";
import { summarize } from "../summary.js";
import { viewOf } from "../view.js";
import { topicOf, withPartyOpen } from "./retelling.js";

/** The GM knows all. At a table the players know what they were told, and without one, what the party would know. */
export type Reader = "gm" | "table" | "party";

export interface Happening {
  readonly kind: "met" | "fought" | "learned" | "summoned" | "fell" | "awarded" | "note" | "secret";
  readonly text: string;
}

const secret = toggle({ label: "Secret", help: "" }).schema;

export function isSecretNote({ command }: Pick<Entry, "command">): boolean {
  return command.action === "note" && secret.safeParse(command.secret).data !== false;
}

/** The entry's words, if the reader may have them. */
function wordsFor(entry: Entry, reader: Reader): Pick<Entry, "title" | "outcome"> | undefined {
  return { gm: entry, table: entry.told, party: entry.retold }[reader];
}

function retold(ruleset: RuleSet, entry: Entry, reader: Reader): Happening[] {
  const { command, author, seat, outcome } = entry;
  if (command.action === "note") {
    const text = `${outcome.join(" ")}${seat === undefined ? "" : ` (${author})`}`;
    if (!isSecretNote(entry)) return [{ kind: "note", text }];
    return reader === "gm" ? [{ kind: "secret", text }] : [];
  }
  const kind = topicOf(ruleset, command);
  const words = wordsFor(entry, reader);
  if (!kind || !words || words.outcome.length === 0) return [];
  return [{ kind, text: [...(kind === "learned" ? [`${words.title}.`] : []), ...words.outcome].join(" ") }];
}

/** The GM's own ways to bring characters on. Whoever comes by any other was summoned. */
const arrivals = ["new", "add-character", "load-character", "start-scene"];

/** `after` is the table as the entry left it. */
export function happeningsOf(ruleset: RuleSet, entry: Entry, after: CampaignState, reader: Reader): Happening[] {
  const { command, events } = entry;
  const action = String(command.action);
  const view = viewOf(ruleset, after);
  const isSeen = (one?: Character): one is Character =>
    one !== undefined && (reader === "gm" || one.shown !== "hidden");
  const isParty = (one?: Character): boolean => one !== undefined && view.sideOf(one) === "party";

  function arrival(one: Character): Happening[] {
    if (action === "start-scene") return one.condition === "active" ? [{ kind: "met", text: one.name }] : [];
    if (arrivals.includes(action)) return [];
    const master = view.masterOf(one) ?? view.character(entry.actor ?? command.as);
    const isKnown = isSeen(master) && { gm: true, table: view.isOpen(master), party: isParty(master) }[reader];
    if (reader === "party" && !isKnown) return [];
    return [{ kind: "summoned", text: isKnown ? `${one.name} (by ${master.name})` : one.name }];
  }

  function departure(one: Character): Happening[] {
    const actor = view.character(entry.actor ?? command.as);
    const isStruck = action in ruleset.campaign.moves && (entry.targets ?? [command.at].flat()).includes(one.id);
    const isByFoe = actor === undefined || isParty(actor) !== isParty(one);
    return isStruck && isByFoe ? [{ kind: "fell", text: `${one.name} (gone)` }] : [];
  }

  const changes = events.flatMap(({ type, id = "", key, from, to }): Happening[] => {
    if (type === "clock" && key === "round" && to === 0)
      return [{ kind: "fought", text: `${from} ${from === 1 ? "round" : "rounds"}` }];
    if (type !== "character" && !(type === "identity" && key === "condition" && to !== "active")) return [];
    const one = own(after.characters, id) ?? (from as Character);
    if (!isSeen(one)) return [];
    if (type === "character") return to ? arrival(one) : departure(one);
    return [{ kind: "fell", text: to === "dead" ? `${one.name} (dead)` : one.name }];
  });
  return [...retold(ruleset, entry, reader), ...changes];
}

/** The effects that go on, the spirits that still serve, and those of the party who are down. */
export function whatLasts(ruleset: RuleSet, whole: CampaignState, reader: Reader): string[] {
  const state =
    reader === "gm" ? whole : playersState(ruleset, reader === "party" ? withPartyOpen(ruleset, whole) : whole);
  const view = viewOf(ruleset, state);
  // Without a table the GM has had no reason to hide what they put on the place, and the party may not have found it.
  const isFound = (id: string): boolean => {
    const { on = [], data, ward } = own(state.effects, id) ?? {};
    return reader !== "party" || on.length > 0 || data !== undefined || ward?.read === true;
  };
  const effects = summarize(ruleset, state).effects.filter(({ id }) => isFound(id));
  return [
    ...new Set(effects.map((effect) => `${effect.name}${effectReach(state, effect)}, ${effect.lasts}`)),
    ...view.characters().flatMap((one) => {
      const master = view.masterOf(one);
      const serves = master && master.id !== one.id && (reader === "gm" || view.isOpen(one));
      if (one.condition === "active") return serves ? `${one.name} serves ${master.name}` : [];
      return one.condition === "out" && view.sideOf(one) === "party" ? `${one.name} is out of action` : [];
    }),
  ];
}
