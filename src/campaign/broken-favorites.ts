import { quote } from "../dice/index.js";
import { parseTableCalls } from "../engine/actions/index.js";
import { LeylineError } from "../engine/basics/index.js";
import type { CampaignState, Character, Favorite } from "../engine/campaigns/index.js";
import { about, type Phrase, say } from "../engine/facts/index.js";
import { parseFields } from "../engine/fields/index.js";
import type { RuleSet } from "../engine/ruleset.js";
import { type Draft, OpenQuestion, openDraft, Planned } from "./draft.js";
import { emptyState, orderedJson, own } from "./events.js";
import { moveOf, reusable } from "./favorites.js";

/** What a favorite rests on, besides the state of play. */
interface Grounds extends Pick<CampaignState, "packs" | "switches"> {
  readonly sheet: Character["sheet"];
}

/**
 * Why the rules refuse a favorite, if they do. It is tried at an empty table, alone and against the sample's guard, so
 * that the answer hangs on the sheet and the packs, and tells of no secret.
 */
function refusalOf(ruleset: RuleSet, name: string, grounds: Grounds, saved: Favorite): string | undefined {
  const move = moveOf(ruleset, saved);
  if (!move) return undefined;
  const { sheet, ...table } = grounds;
  const favorite = reusable(ruleset, saved);
  const guard = ruleset.campaign.sample.characters.find(({ id }) => id === "guard")?.sheet ?? sheet;
  const typed = Object.entries(favorite).filter(([key]) => move.action?.fields[key] && !move.fields[key]);
  const attempt = (isAimed: boolean): LeylineError | undefined => {
    try {
      const options = { calls: parseTableCalls(ruleset, {}, favorite), typed: Object.fromEntries(typed) };
      const draft = openDraft(
        ruleset,
        { ...emptyState(ruleset.id), ...table },
        { ...options, answers: [], stopsAtAction: true },
      );
      const actor = draft.addCharacter({ name, sheet });
      const target = isAimed ? draft.addCharacter({ name: "Target", sheet: guard }) : undefined;
      move.run(draft, {
        input: parseFields(move.fields, favorite),
        actor: () => actor,
        target: (fallback = actor) => target ?? fallback,
        targets: () => (target ? [target] : []),
      });
    } catch (thrown) {
      if (thrown instanceof LeylineError) return thrown;
      if (!(thrown instanceof Planned || thrown instanceof OpenQuestion)) throw thrown;
    }
    return undefined;
  };
  const aimed = attempt(true);
  return aimed && attempt(false) && aimed.problem;
}

/** A sentence for each of a character's favorites that a change of their sheet or of the packs has broken. */
export function brokenFavorites(
  ruleset: RuleSet,
  before: Pick<CampaignState, "characters" | "packs" | "switches">,
  { packs, switches }: CampaignState,
  character: Character,
): Phrase[] {
  const { id, name, sheet, favorites } = character;
  const earlier = own(before.characters, id);
  if (!earlier || (before.packs === packs && orderedJson(earlier.sheet) === orderedJson(sheet))) return [];
  const formerly = { packs: before.packs, switches: before.switches, sheet: earlier.sheet };
  return Object.entries(favorites).flatMap(([called, favorite]) => {
    const problem = refusalOf(ruleset, name, { packs, switches, sheet }, favorite);
    if (problem === undefined || refusalOf(ruleset, name, formerly, favorite) !== undefined) return [];
    return [say`${character}'s favorite ${quote(called)} no longer works. ${problem}`];
  });
}

/** Tells of the favorites that have broken since `before`. They are kept, since what they need may come back. */
export function reportBrokenFavorites(draft: Draft, before: Parameters<typeof brokenFavorites>[1]): void {
  for (const character of draft.characters()) {
    for (const words of brokenFavorites(draft.ruleset, before, draft.state, character))
      draft.report(about(character, words));
  }
}
