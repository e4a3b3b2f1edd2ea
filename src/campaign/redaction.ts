// Everything that a player or a spectator gets of a campaign is built here, from what is listed as theirs to know.
import { unnumbered } from "../dice/chance.js";
import { inFull } from "../dice/phrase.js";
import type { Question } from "../dice/play.js";
import { LeylineError, orRefusal } from "../engine/basics/errors.js";
import type { CampaignState, Character, Effect } from "../engine/campaigns/state.js";
import { type Party, type Sentence, tellingsOf } from "../engine/facts/facts.js";
import { type WorkingEntry, wordLine } from "../engine/facts/working.js";
import type { RuleSet } from "../engine/ruleset.js";
import type { Command } from "./commands.js";
import { isOpen, playerOf } from "./control.js";
import { type CommandFacts, decide, titleOf } from "./decide.js";
import { orderedCopy, own } from "./events.js";
import { freeId, wordsIn } from "./ids.js";
import { masking } from "./masking.js";
import { parseWith, schemasOf } from "./schemas.js";
import { viewOf } from "./view.js";

function isHidden({ characters }: Pick<CampaignState, "characters">, id: string | undefined): boolean {
  return own(characters, id ?? "")?.shown === "hidden";
}

function characterFor(ruleset: RuleSet, state: CampaignState, character: Character): Character {
  const { id, name, condition, sheet, favorites } = character;
  const schemas = schemasOf(ruleset);
  if (isOpen(ruleset, state, id)) {
    // A spirit's status names its master.
    const told = Object.entries(character.status).filter(
      ([, value]) => !wordsIn(value).some((word) => isHidden(state, word)),
    );
    const status = parseWith(schemas.status, Object.fromEntries(told));
    return { id, name, condition, sheet, status, favorites, shown: "open", player: playerOf(ruleset, state, id) };
  }
  const { secrets, kinds } = ruleset.campaign;
  const standIn = secrets?.standIn(character) ?? { sheet: { kind: Object.keys(kinds)[0] } };
  const typical = { sheet: parseWith(schemas.sheet, standIn.sheet), status: parseWith(schemas.status, standIn.status) };
  return { id, name, condition, ...typical, favorites: {} };
}

function effectFor(ruleset: RuleSet, state: CampaignState, effect: Effect): Effect | undefined {
  const isKnown = (id?: string): boolean => !isHidden(state, id);
  const open = (id?: string): boolean => isOpen(ruleset, state, id);
  const { id, owner, shown, quiet } = effect;
  const on = effect.on.filter(isKnown);
  if (shown === "hidden" || (on.length === 0 && effect.on.length > 0)) return undefined;
  const isWhole = shown === "open" || (effect.data === undefined && (on.length === 0 || on.some(open)));
  const known = isWhole
    ? effect
    : effect.data && ruleset.campaign.secrets?.effect(viewOf(ruleset, state), effect, open);
  if (!known) return undefined;
  const { name, note, data, ends } = known as Effect;
  return {
    // An id spells out the name that it was made from.
    id: name === effect.name ? id : freeId(name, Object.keys(state.effects)),
    name,
    note,
    data,
    quiet,
    on,
    owner: isKnown(owner) ? owner : undefined,
    ends: ends.filter((end) => !("of" in end) || isKnown(end.of)),
    modifiers: isWhole || on.some(open) ? effect.modifiers : [],
  };
}

export function knowsOfEffect(ruleset: RuleSet, state: CampaignState, effect: Effect): boolean {
  return effectFor(ruleset, state, effect) !== undefined;
}

/** The table as its players know it. The GM's characters have stand-ins, so that the rules can still run on it. */
export function playersState(ruleset: RuleSet, state: CampaignState): CampaignState {
  const known = Object.values(state.characters).filter(({ shown }) => shown !== "hidden");
  const characters = Object.fromEntries(known.map((one) => [one.id, characterFor(ruleset, state, one)]));
  const effects: CampaignState["effects"] = {};
  for (const effect of Object.values(state.effects).flatMap((one) => effectFor(ruleset, state, one) ?? [])) {
    const id = own(effects, effect.id) ? freeId(effect.name, Object.keys({ ...state.effects, ...effects })) : effect.id;
    effects[id] = { ...effect, id };
  }
  const isKnown = (id: string | null): boolean => own(characters, id ?? "") !== undefined;
  const { session, scene, round, seconds, turn, order, acted } = state.clock;
  const turns = { turn: isKnown(turn) ? turn : null, order: order.filter(isKnown), acted: acted.filter(isKnown) };
  const surroundings = ruleset.campaign.secrets?.scene(viewOf(ruleset, state), (id) => isOpen(ruleset, state, id));
  return orderedCopy({
    ruleset: state.ruleset,
    switches: state.switches,
    packs: state.packs,
    clock: { session, scene, round, seconds, ...turns },
    scene: parseWith(schemasOf(ruleset).scene, surroundings),
    characters,
    effects,
  });
}

/** A player is refused only in words that come from the table as they know it. Gives nothing if there are none. */
export function playersRefusal(
  ruleset: RuleSet,
  known: CampaignState,
  command: Command,
  { code, rule }: LeylineError,
): LeylineError | undefined {
  const seen = orRefusal(() => decide(ruleset, known, command, []));
  return seen instanceof LeylineError && seen.code === code && seen.rule === rule ? seen : undefined;
}

/** The characters that a party stands for. Nobody, for the GM or a role that no character fills. */
export function charactersOf(party: string, { actor, targets, state }: CommandFacts, before: CampaignState): string[] {
  if (party === "gm") return [];
  const named = own(state.characters, party) || own(before.characters, party) ? [party] : [];
  if (party === "caster") return [...named, ...(actor === undefined ? [] : [actor])];
  return party === "target" ? [...named, ...targets] : named;
}

/** What the players may hear of one command. */
export class Hearing {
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
    return isAmongThem || this.outcome().length > 0 || this.working().length > 0;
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

  outcome(): string[] {
    return [...new Set(this.facts.outcome.flatMap((sentence) => this.text(sentence) ?? []))];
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
    const isPlain = wordsIn(asked.detail).every((word) => !this.isHidden(word) && this.masked(word) === word);
    return {
      ...shared,
      kind: "choice",
      options,
      suggested,
      byHand: asked.byHand,
      ...(isPlain && { detail: asked.detail }),
    };
  }

  /** Why an answer to `asked` was refused. Its usual words may list options that the player was not offered. */
  misanswer(asked: Question, { code, message }: LeylineError): LeylineError {
    const isWhole = asked.kind === "roll" || asked.options.every(({ id, label }) => !this.namesHidden(label, id));
    const problem = isWhole ? this.masked(message.replace(/^(\S+: ){2}/, "")) : "That is not one of the options.";
    return new LeylineError(code, problem);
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
