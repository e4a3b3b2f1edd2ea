import { type Founding, found } from "../campaign/decide.js";
import { type Entry, upcast } from "../campaign/entry.js";
import { slugOf } from "../campaign/ids.js";
import { newId, quote, unknownName } from "../dice/index.js";
import { findNamed, LeylineError, reject } from "../engine/basics/index.js";
import { asRecord } from "../engine/fields/index.js";
import type { WithId } from "../engine/library/typing.js";
import type { RuleSet } from "../engine/ruleset.js";
import { Campaign, type Surroundings, stampOf } from "./campaign.js";
import { entryOf } from "./commit.js";
import { readHead } from "./head.js";
import { auditExport, type ExportText } from "./import.js";
import type { Log, Store } from "./store.js";

/** The campaigns in one store. Names ignore case and punctuation. */
export interface Campaigns<R extends RuleSet = RuleSet> {
  list(): Promise<string[]>;
  create<Id extends R["id"]>(name: string, founding: Founding<Id>): Promise<Campaign<WithId<R, Id>>>;
  /** With `ruleset`, the campaign has that game's types, and one of another game is refused. */
  open<Id extends R["id"] = R["id"]>(name: string, ruleset?: Id): Promise<Campaign<WithId<R, Id>>>;
  /** Checks a whole export and stores it under a name that is still free. */
  import(name: string, text: ExportText): Promise<Campaign<R>>;
}

const longestName = 50;

const platform: Surroundings = { now: () => new Date(), newId };

function storedName(typed: unknown): string {
  const name = typeof typed === "string" && typed.length <= longestName ? slugOf(typed) : "";
  return (
    name ||
    reject(`A campaign cannot be called ${quote(typed)}. Use up to ${longestName} characters, with a letter or digit.`)
  );
}

/** A log whose entries come in the current format, whichever they were stored in. */
function upcasting(name: string, log: Log): Log {
  const current = (entry: Entry): Entry => upcast(entry, `The campaign "${name}"`);
  return {
    head: () => log.head().then(({ last, snapshot }) => ({ last: current(last), snapshot })),
    read: async (first, last) => (await log.read(first, last)).map(current),
    find: (id) => log.find(id).then((entry) => entry && current(entry)),
    append: (entry, state) => log.append(entry, state),
    bulk: log.bulk?.bind(log),
    close: () => log.close(),
  };
}

export function campaignsIn<R extends RuleSet>(
  rulesets: readonly R[],
  store: Store,
  surroundings = platform,
): Campaigns<R> {
  async function open(typed: string, expected?: string): Promise<Campaign> {
    const name = storedName(typed);
    const stored = await store.open(name);
    if (!stored) throw new LeylineError("unknown-name", unknownName("campaign", typed, await store.list()));
    const log = upcasting(name, stored);
    try {
      const { state } = await readHead(name, log);
      const ruleset: RuleSet = findNamed("rule set", rulesets, state.ruleset);
      if (expected !== undefined && findNamed("rule set", rulesets, expected) !== ruleset)
        reject(`"${name}" is a ${ruleset.id} campaign, not a ${expected} one.`);
      return new Campaign(name, ruleset, log, surroundings);
    } catch (error) {
      await log.close();
      throw error;
    }
  }

  async function create(typed: string, fill: Parameters<Store["create"]>[1]): Promise<Campaign> {
    const name = storedName(typed);
    if (await store.create(name, fill)) return open(name);
    throw new LeylineError(
      "name-taken",
      `There is a campaign "${name}" already, and it was left as it is. Choose another name.`,
    );
  }

  const untyped: Campaigns = {
    open,
    list: () => store.list(),
    import: (name, text) => create(name, (add) => auditExport(rulesets, text, add)),
    async create(name, founding): Promise<Campaign> {
      const decided = found(
        findNamed("rule set", rulesets, asRecord(founding, "The options").ruleset, "ruleset"),
        founding,
      );
      return create(name, async (add) => {
        const command = { ...decided.command, title: name.trim() };
        add(entryOf(1, stampOf(surroundings, {}), { ...decided, command }));
        return { position: 1, state: decided.state };
      });
    },
  };
  return untyped as Campaigns<R>;
}
