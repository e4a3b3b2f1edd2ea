// The facts of a command, worded for players and spectators. Each is told or withheld by whose it is, never by its words.
import {
  type Choice,
  choose,
  type Option,
  type Pending,
  play,
  type Question,
  questionOf,
  RejectedAnswer,
  roll,
  unnumbered,
} from "../dice/index.js";
import { LeylineError, remembering } from "../engine/basics/index.js";
import type { CampaignState, Effect, View } from "../engine/campaigns/index.js";
import {
  type Line,
  type Mention,
  mentionsIn,
  type Party,
  type Phrase,
  type Sentence,
  tellingsOf,
  type Wording,
  type WorkingEntry,
  wordingBy,
  wordLine,
} from "../engine/facts/index.js";
import { answerTo } from "../engine/library/progress.js";
import type { RuleSet } from "../engine/ruleset.js";
import { isHidden } from "./control.js";
import { type CommandFacts, titleOf } from "./decide.js";
import { own } from "./events.js";
import { effectFor } from "./players-state.js";
import { viewOf } from "./view.js";

/** The characters that a party stands for. Nobody, for the GM or a role that no character fills. */
export function charactersOf(party: string, { actor, targets, state }: CommandFacts, before: CampaignState): string[] {
  if (party === "gm") return [];
  const named = own(state.characters, party) || own(before.characters, party) ? [party] : [];
  if (party !== "caster" && party !== "target") return named;
  const inRole = party === "target" ? [...targets] : [actor ?? []].flat();
  // A character can be called Target. One who is hidden and takes no part is not whom the rule means.
  const takesPart = !isHidden(state, party) || [actor, ...targets, ...state.clock.order].includes(party);
  return takesPart ? [...named, ...inRole] : inRole;
}

/** What the players get of one command. */
export class PlayersReport {
  private readonly ruleset: RuleSet;
  private readonly facts: CommandFacts;
  private readonly before: CampaignState;
  private readonly everyone: Pick<CampaignState, "characters">;
  /** The table as the command leaves it, and as it found it. */
  private readonly tables: readonly { readonly state: CampaignState; readonly view: View }[];
  /** The effects that the command started and ended again, by id. */
  private readonly passing = new Map<string, Effect[]>();
  private readonly knownEffects = remembering<{ readonly alias?: string } | undefined>();
  private readonly word: Wording = wordingBy((mention) => this.nameOf(mention));

  constructor(ruleset: RuleSet, before: CampaignState, facts: CommandFacts) {
    this.ruleset = ruleset;
    this.facts = facts;
    this.before = before;
    this.everyone = { characters: { ...before.characters, ...facts.state.characters } };
    this.tables = [facts.state, before].map((state) => ({ state, view: viewOf(ruleset, state) }));
    for (const effect of facts.started.filter(({ id }) => !own(facts.state.effects, id)))
      this.passing.set(effect.id, [effect, ...(this.passing.get(effect.id) ?? [])]);
  }

  /** Whether the players learn of the command at all. One of the GM's characters can act without their noticing. */
  isNoticed(): boolean {
    const { actor, targets } = this.facts;
    const seen = this.ruleset.campaign.secrets?.aimsUnseen ? [] : targets;
    const isAmongThem = actor !== undefined && !this.actorIsHidden && [actor, ...seen].some((id) => this.isOpen(id));
    return isAmongThem || this.outcome().size > 0 || this.working().length > 0;
  }

  title(): string {
    const { actor, attempt, move, targets } = this.facts;
    const nameOf = (id: string): string[] =>
      isHidden(this.everyone, id) ? [] : [own(this.everyone.characters, id)?.name ?? id];
    if (this.actorIsHidden) return titleOf(undefined, "Something unseen", targets.flatMap(nameOf));
    return titleOf(actor && nameOf(actor)[0], this.word(this.telling(attempt) ?? move), targets.flatMap(nameOf));
  }

  /** Who acts and whom it is aimed at, as far as the title names them. */
  parties(): { actor?: string; targets?: string[] } {
    const targets = this.facts.targets.filter((id) => !isHidden(this.everyone, id));
    return { ...(!this.actorIsHidden && { actor: this.facts.actor }), ...(targets.length > 0 && { targets }) };
  }

  /** The sentences of the outcome, each with the characters whom it mentions. */
  outcome(): Map<string, string[]> {
    const told = this.facts.outcome.map((sentence) => this.telling(sentence)).filter((one) => one !== undefined);
    return new Map(told.map((phrase) => [this.word(phrase), charactersIn(phrase)]));
  }

  working(): WorkingEntry[] {
    const { openDifficulties = [], choices = [] } = this.ruleset.campaign.secrets ?? {};
    return this.facts.working.flatMap((entry): WorkingEntry[] => {
      if (entry.kind === "note") return this.line(entry);
      const { by, text, source } = entry;
      // The number of a roll would count those that were made in secret before it.
      const id = unnumbered(entry.id);
      const shared = { id, by, text, source, label: this.word(entry.label) };
      if (entry.kind === "choice") {
        const isTold = choices.includes(id) && this.areOpen([by]) && !this.mentionsHidden(entry.picked);
        return isTold ? [{ kind: "choice", ...shared, picked: this.word(entry.picked), options: [] }] : [];
      }
      const parties = by === "gm" && openDifficulties.includes(id) ? ["caster", "target"] : [by];
      return this.areOpen(parties) ? [{ kind: "roll", ...shared, dice: entry.dice, faces: entry.faces }] : [];
    });
  }

  /** A question, for the player who has to answer it. */
  question(pending: Pending): Question {
    const asked = questionOf(pending, this.word);
    const id = unnumbered(asked.id);
    if (asked.kind === "roll") return { ...asked, id, at: undefined };
    const offered = pending.kind === "choose" ? this.optionsOf(pending.choice).map((option) => option.id) : [];
    const options = asked.options.filter((option) => offered.includes(option.id));
    return { ...asked, id, options, suggested: offered.includes(asked.suggested) ? asked.suggested : "" };
  }

  /** Refuses a player's answer unless it fits the question as they got it, and in words that know no more than that. */
  checkAnswer(pending: Pending, text: string): void {
    const asked =
      pending.kind === "roll"
        ? roll(pending.roll)
        : choose({ ...pending.choice, options: () => this.optionsOf(pending.choice) });
    try {
      play(asked, [answerTo(pending, { answer: text })]);
    } catch (error) {
      if (!(error instanceof RejectedAnswer)) throw error;
      throw new LeylineError(pending.kind === "roll" ? "bad-dice" : "bad-choice", error.message);
    }
  }

  private get actorIsHidden(): boolean {
    return isHidden(this.everyone, this.facts.actor);
  }

  private optionsOf(choice: Choice<unknown>): Option<unknown>[] {
    return choice.options().filter(({ label }) => !this.mentionsHidden(label));
  }

  /** The terms of a sum go along only where the line is told in full. */
  private line(line: Line): WorkingEntry[] {
    const text = this.telling(line);
    if (text === undefined) return [];
    const { rule, basis, tone } = line;
    const isWhole = text === line.text && line.modifiers !== undefined;
    return [wordLine(isWhole ? line : { kind: "note", text, rule, basis, tone }, this.word)];
  }

  /** One who is open as the command starts stays so to its end, as when a spirit breaks free. */
  private isOpen(id: string): boolean {
    return this.tables.some(({ view }) => view.isOpen(view.character(id)));
  }

  /** An effect that the players know of, with what they last called it if that is not its name. */
  private knownEffect(id: string): { readonly alias?: string } | undefined {
    return this.knownEffects(id, () => {
      for (const { state, view } of this.tables) {
        for (const effect of [...(this.passing.get(id) ?? []), own(state.effects, id)]) {
          const seen = effect && effectFor(this.ruleset, state, effect, view);
          if (seen) return seen.name === effect.name ? {} : { alias: seen.name };
        }
      }
      return undefined;
    });
  }

  private areOpen(parties: readonly Exclude<Party, { id: string }>[]): boolean {
    return parties.every((party) => {
      if (typeof party !== "string") {
        const known = this.knownEffect(party.effect);
        return known !== undefined && known.alias === undefined;
      }
      const ids = charactersOf(party, this.facts, this.before);
      // With nobody aimed at, a target's numbers can only be those that the sender typed.
      if (party === "target" && ids.length === 0) return this.areOpen(["caster"]);
      return ids.length > 0 && ids.every((id) => this.isOpen(id));
    });
  }

  private mentionsHidden(phrase: Phrase): boolean {
    return charactersIn(phrase).some((id) => isHidden(this.everyone, id));
  }

  private nameOf({ kind, id, name }: Mention): string {
    if (kind === "character") return isHidden(this.everyone, id) ? "someone" : name;
    const known = this.knownEffect(id);
    return known ? (known.alias ?? name) : "something unseen";
  }

  /** The first way to tell a fact that gives nothing away. */
  private telling(sentence: Sentence): Phrase | undefined {
    return tellingsOf(sentence).find(
      ({ about, text }) =>
        (about.length > 0 || !this.actorIsHidden) && this.areOpen(about) && !this.mentionsHidden(text),
    )?.text;
  }
}

export function charactersIn(phrase: Phrase): string[] {
  return mentionsIn(phrase).flatMap(({ kind, id }) => (kind === "character" ? [id] : []));
}
