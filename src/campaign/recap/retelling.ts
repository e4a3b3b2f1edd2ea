// What an entry keeps of its facts, so that the log and the recap never have to read a sentence.
import type { CampaignState } from "../../engine/campaigns/index.js";
import { phraseOf } from "../../engine/facts/index.js";
import type { RuleSet } from "../../engine/ruleset.js";
import type { Decided } from "../decide.js";
import type { Entry } from "../entry.js";
import { charactersIn, PlayersReport } from "../players-report.js";
import { viewOf } from "../view.js";

/** Which part of the recap retells a command, if any does. */
export function topicOf({ campaign }: RuleSet, { action, ward }: Entry["command"]): "learned" | "awarded" | undefined {
  if (action === campaign.award) return "awarded";
  if (ward !== undefined && action === campaign.wards?.assense.action) return "learned";
  return action === "reveal" || campaign.moves[String(action)]?.learns ? "learned" : undefined;
}

/** Where nobody has a seat, the players are taken to play the party. */
export function withPartyOpen(ruleset: RuleSet, state: CampaignState): CampaignState {
  const view = viewOf(ruleset, state);
  if (view.characters().some(({ player }) => player !== undefined)) return state;
  const opened = view.characters().map((one) => {
    const isTheirs = one.shown === undefined && !view.masterOf(one) && view.sideOf(one) === "party";
    return [one.id, isTheirs ? { ...one, shown: "open" } : one];
  });
  return { ...state, characters: Object.fromEntries(opened) };
}

/** A command with whom it is about, and if the recap retells it, with the words that are safe for players. */
export function withSubjects(
  ruleset: RuleSet,
  before: CampaignState,
  decided: Decided,
): Decided & Pick<Entry, "actor" | "targets" | "mentions" | "retold"> {
  const { facts } = decided;
  const mentions = facts.outcome.map((sentence) => charactersIn(phraseOf(sentence)));
  const subjects = {
    ...decided,
    actor: facts.actor,
    ...(facts.targets.length > 0 && { targets: facts.targets }),
    ...(mentions.flat().length > 0 && { mentions }),
  };
  if (!topicOf(ruleset, decided.command)) return subjects;
  const opened = withPartyOpen(ruleset, before);
  const view = viewOf(ruleset, opened);
  if (facts.actor !== undefined && !view.isOpen(view.character(facts.actor))) return subjects;
  const report = new PlayersReport(ruleset, opened, { ...facts, state: withPartyOpen(ruleset, facts.state) });
  return { ...subjects, retold: { title: report.title(), outcome: [...report.outcome().keys()] } };
}
