// The facts of a command, worded for players and spectators. Each is told or withheld by whose it is.
import { type Choice, choose, type Option, roll, unnumbered } from "../dice/chance.js";
import { inFull, mentionsIn } from "../dice/phrase.js";
import { type Pending, play, type Question, RejectedAnswer } from "../dice/play.js";
import { LeylineError } from "../engine/basics/errors.js";
import type { CampaignState, Character } from "../engine/campaigns/state.js";
import { type Party, type Sentence, tellingsOf } from "../engine/facts/facts.js";
import { type WorkingEntry, wordLine } from "../engine/facts/working.js";
import { answerTo } from "../engine/library/progress.js";
import type { RuleSet } from "../engine/ruleset.js";
import { isHidden, isOpen } from "./control.js";
import { type CommandFacts, titleOf } from "./decide.js";
import { own } from "./events.js";
import { masking } from "./masking.js";
import { effectFor } from "./players-state.js";

/** The characters that a party stands for. Nobody, for the GM or a role that no character fills. */
export function charactersOf(party: string, { actor, targets, state }: CommandFacts, before: CampaignState): string[] {
  if (party === "gm") return [];
  const named = own(state.characters, party) || own(before.characters, party) ? [party] : [];
  if (party === "caster") return [...named, ...(actor === undefined ? [] : [actor])];
  return party === "target" ? [...named, ...targets] : named;
}

/** What the players may hear of one command. */
export class PlayersReport {
  private readonly ruleset: RuleSet;
  private readonly facts: CommandFacts;
  private readonly before: CampaignState;
  private readonly everyone: Readonly<Record<string, Character>>;
  private readonly knownEffects = new Set<string>();
  private readonly maskEffects: (text: string) => string;
  private readonly maskCharacters: (text: string) => string;

  constructor(ruleset: RuleSet, before: CampaignState, facts: CommandFacts) {
    this.ruleset = ruleset;
    this.facts = facts;
    this.before = before;
    this.everyone = { ...before.characters, ...facts.state.characters };
    const names = (hidden: boolean): string[] =>
      Object.values(this.everyone).flatMap(({ id, name }) => (this.isHidden(id) === hidden ? [name] : []));
    this.maskCharacters = masking(names(true), names(false), "someone");

    const [secret, known] = [[] as string[], names(false)];
    for (const state of [before, facts.state]) {
      for (const effect of Object.values(state.effects)) {
        const seen = effectFor(ruleset, state, effect);
        if (seen) known.push(seen.name);
        if (seen?.name === effect.name) this.knownEffects.add(effect.id);
        // Only these can be the source of a modifier in a player's own working.
        else if (effect.on.some((id) => this.isOpen(id))) secret.push(effect.name);
      }
    }
    // Masking the name of a player's own spell would tell them that another of its kind is on them.
    const attempt = this.wording(facts.attempt) ?? "";
    this.maskEffects = masking(
      secret.filter((name) => !attempt.includes(name)),
      known,
      "something unseen",
    );
  }

  /** Whether the players learn of the command at all. One of the GM's characters can act without their noticing. */
  isNoticed(): boolean {
    const { actor, targets } = this.facts;
    const seen = this.ruleset.campaign.secrets?.aimsUnseen ? [] : targets;
    const isAmongThem = actor !== undefined && !this.actorIsHidden && [actor, ...seen].some((id) => this.isOpen(id));
    return isAmongThem || this.outcome().size > 0 || this.working().length > 0;
  }

  private get actorIsHidden(): boolean {
    return this.isHidden(this.facts.actor);
  }

  title(): string {
    const { actor, attempt, move, targets } = this.facts;
    const nameOf = (id: string): string[] => (this.isHidden(id) ? [] : [own(this.everyone, id)?.name ?? id]);
    if (this.actorIsHidden) return titleOf(undefined, "Something unseen", targets.flatMap(nameOf));
    return titleOf(actor && nameOf(actor)[0], this.wording(attempt) ?? move, targets.flatMap(nameOf));
  }

  /** The sentences of the outcome, each with the characters whom it mentions. */
  outcome(): Map<string, string[]> {
    const told = this.facts.outcome.flatMap((sentence) => {
      const text = this.text(sentence);
      const phrase = tellingsOf(sentence).find((one) => inFull(one.text) === this.wording(sentence))?.text ?? "";
      const ids = mentionsIn(phrase).flatMap(({ kind, id }) => (kind === "character" ? [id] : []));
      return text === undefined ? [] : [[text, ids] as const];
    });
    return new Map(told);
  }

  working(): WorkingEntry[] {
    const { openDifficulties = [], choices = [] } = this.ruleset.campaign.secrets ?? {};
    return this.facts.working.flatMap((entry): WorkingEntry[] => {
      if (entry.kind === "note") {
        const { rule, basis, tone, on, ...whole } = wordLine(entry);
        const text = this.text(entry);
        const terms = text === this.maskEffects(whole.text) ? whole.modifiers : undefined;
        const modifiers = terms?.map((term) => ({ ...term, source: this.maskEffects(term.source) }));
        return text === undefined ? [] : [{ kind: "note", text, rule, basis, tone, modifiers, on: modifiers && on }];
      }
      const { by, text, source } = entry;
      // The number of a roll would count those that were made in secret before it.
      const id = unnumbered(entry.id);
      const shared = { id, by, text, source, label: this.masked(inFull(entry.label)) };
      if (entry.kind === "choice") {
        const isHeard = choices.includes(id) && this.areOpen([by]) && !this.namesHidden(inFull(entry.picked), text);
        return isHeard ? [{ ...shared, kind: "choice", picked: this.masked(inFull(entry.picked)), options: [] }] : [];
      }
      const parties = by === "gm" && openDifficulties.includes(id) ? ["caster", "target"] : [by];
      return this.areOpen(parties) ? [{ ...shared, kind: "roll", dice: entry.dice, faces: entry.faces }] : [];
    });
  }

  /** A question, for the player who has to answer it. */
  question(asked: Question): Question {
    const shared = { id: unnumbered(asked.id), by: asked.by, label: this.masked(asked.label) };
    if (asked.kind === "roll") {
      return { ...shared, kind: "roll", dice: asked.dice, faces: asked.faces, exploding: asked.exploding };
    }
    const options = asked.options
      .filter(({ id, label }) => !this.namesHidden(label, id))
      .map(({ id, label }) => ({ id, label: this.masked(label) }));
    const suggested = options.find(({ id }) => id === asked.suggested)?.id ?? "";
    const isPlain = !this.namesHidden(JSON.stringify(asked.detail ?? ""));
    return {
      ...shared,
      kind: "choice",
      options,
      suggested,
      byHand: asked.byHand,
      ...(isPlain && { detail: asked.detail }),
    };
  }

  /** Refuses a player's answer unless it fits the question as they got it, and in words that know no more than that. */
  checkAnswer(pending: Pending, text: string): void {
    const answer = answerTo(pending, { answer: text });
    const asked =
      pending.kind === "roll"
        ? roll(pending.roll)
        : choose({ ...pending.choice, options: () => this.optionsOf(pending.choice) });
    try {
      play(asked, [answer]);
    } catch (error) {
      if (!(error instanceof RejectedAnswer)) throw error;
      throw new LeylineError(answer.kind === "roll" ? "bad-dice" : "bad-choice", error.message);
    }
  }

  private optionsOf(choice: Choice<unknown>): Option<unknown>[] {
    return choice.options().filter(({ id, label }) => !this.namesHidden(inFull(label), id));
  }

  private isHidden(id: string | undefined): boolean {
    return isHidden({ characters: this.everyone }, id);
  }

  /** One who is open as the command starts stays so to its end, as when a spirit breaks free. */
  private isOpen(id: string): boolean {
    return [this.before, this.facts.state].some((state) => isOpen(this.ruleset, state, id));
  }

  private areOpen(parties: readonly Exclude<Party, { id: string }>[]): boolean {
    return parties.every((party) => {
      if (typeof party !== "string") return this.knownEffects.has(party.effect);
      const ids = charactersOf(party, this.facts, this.before);
      // With nobody aimed at, a target's numbers can only be those that the sender typed.
      if (party === "target" && ids.length === 0) return this.areOpen(["caster"]);
      return ids.length > 0 && ids.every((id) => this.isOpen(id));
    });
  }

  private namesHidden(text: string, id?: string): boolean {
    return this.isHidden(id) || this.maskCharacters(text) !== text;
  }

  private masked(text: string): string {
    return this.maskEffects(this.maskCharacters(text));
  }

  private text(sentence: Sentence): string | undefined {
    const wording = this.wording(sentence);
    return wording && this.maskEffects(wording);
  }

  private wording(sentence: Sentence): string | undefined {
    const wordings = tellingsOf(sentence).map(({ about, text }) => ({ about, text: inFull(text) }));
    const heard = wordings.find(
      ({ about, text }) => (about.length > 0 || !this.actorIsHidden) && this.areOpen(about) && !this.namesHidden(text),
    );
    return heard?.text;
  }
}
