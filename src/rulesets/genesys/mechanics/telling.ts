import type { Context } from "../../../engine/actions/index.js";
import type { Rule } from "../../../engine/basics/index.js";
import type { Game } from "../../../engine/campaigns/index.js";
import { about, type Fact, line, type Party, type Phrase, reminder, warning } from "../../../engine/facts/index.js";

/** Those whose secret a text gives away. */
type Parties = Party | readonly Party[];

function explaining(write: typeof line): (context: Context, parties: Parties, rule: Rule, text: Phrase) => void {
  return (context, parties, rule, text) => context.explain(about(parties, write(rule, text)));
}

export const note = explaining(line);
export const remind = explaining(reminder);
export const warn = explaining(warning);

/** Adds to the outcome. Players who may not know `text` are told `otherwise`. */
export function tell(game: Pick<Game, "report">, parties: Parties, text: Phrase, otherwise?: Fact): void {
  game.report(about(parties, text, otherwise));
}
