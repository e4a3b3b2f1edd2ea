// The commands that are made from a game's moves.
import {
  type Field,
  findNamed,
  kebabCase,
  lookUp,
  once,
  type RuleSet,
  reject,
  unlessRefused,
} from "../../api/engine.js";
import {
  type CampaignAction,
  type Command,
  campaignActionsOf,
  describeMoves,
  findCampaignAction,
  found,
  prepareCommand,
  reusable,
  turnOf,
} from "../../api/table.js";
import type { Draft } from "../host.js";
import type { Choice } from "../messages/controls.js";
import { forbid, type Visit } from "../table/visit.js";
import { asOption, atTable, byName, matching, type Option, type SlashCommand, suggesting, visitOf } from "./command.js";
import { begin, beginOrShow, show } from "./drafts.js";
import { choicesFor, inputsAt, inputsOf, isPlayable, readInput } from "./inputs.js";

/** Of the moves that every campaign has, those that a GM wants at hand. The others are under /do. */
const usualOfGm = [
  ...["start-fight", "end-fight", "next-round", "start-scene", "next-scene", "next-session", "pass-time"],
  ...["add-character", "knockout", "revive", "add-effect", "note"],
];

/** What people call the moves that all games have, whatever a game's own id for them. */
const usualNames = { cast: "spell", attack: "attack", check: "check" };

/** Discord allows 25, and a long list hides those that matter. The card has the others. */
const mostInputs = 20;

const secretOption: Option = { name: "secret", description: "GM: the players hear nothing of it", isToggle: true };

function optionName(key: string, { repeats }: Field): string {
  return key === "at" ? key : (repeats?.flag ?? kebabCase(key)).slice(0, 32);
}

/** As many whole sentences as Discord has room for, or else the name. */
function describe(help: string, name: string): string {
  return /^.{1,99}[.?!](?= |$)/.exec(help)?.[0] ?? name;
}

function isPlayers(ruleset: RuleSet, { id }: CampaignAction): boolean {
  return describeMoves(ruleset).some((move) => move.id === id && move.givenBy.includes("player"));
}

const sampleOf = once((ruleset: RuleSet) => found(ruleset, { ruleset: ruleset.id, sample: true }).state);

/** The inputs that examples and the sample's favorites give come first. Those that sheets supply are left out. */
function usualInputs(ruleset: RuleSet, offer: CampaignAction): [string, Field][] {
  const examples = offer.examples.map(({ input }) => ({ ...input, action: offer.id }));
  const supplied = examples.flatMap(
    (example) => unlessRefused(() => prepareCommand(ruleset, sampleOf(ruleset), example))?.supplied ?? [],
  );
  const favorites = ruleset.campaign.sample.characters
    .flatMap((character) => Object.values(character.favorites ?? {}))
    .filter(({ action = "spell" }) => action === offer.id);
  const rankOf = ([key, field]: [string, Field]): number =>
    [
      key === "at" || [...examples, ...favorites].some((example) => key in example),
      key in offer.move.fields,
      field.oneRoll && !["override", ...supplied].includes(key),
    ].findIndex(Boolean);
  return Object.entries(inputsOf(ruleset, offer))
    .filter((input) => rankOf(input) >= 0)
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .slice(0, mostInputs);
}

/** The command that the options come to, on top of `start`. */
function commandFrom(visit: Visit, offer: CampaignAction, start: Command): Command {
  const { options } = visit.call;
  const command: Record<string, unknown> = { ...start, action: offer.id };
  if ("turn" in offer.fields && !offer.ofRuleSet) command.turn = turnOf(visit.view.state.clock);
  for (const [key, field] of Object.entries(inputsAt(visit, offer))) {
    const typed = options[optionName(key, field)];
    if (typed) command[key] = readInput(field, typed, choicesFor(visit, offer, command, key));
  }
  return command;
}

/** What Discord sends back is also what stays in the box, so it is a name wherever no other has it. */
function asTyped(choices: readonly Choice[]): Choice[] {
  const isShared = (label: string): boolean => choices.filter((one) => one.label === label).length > 1;
  return choices.map(({ label, value }) => ({ label, value: isShared(label) || label.length > 100 ? value : label }));
}

/** After a comma, suggests the next of several. */
function suggestionsFor(visit: Visit, offer: CampaignAction, key: string, typed: string): Choice[] {
  const command = commandFrom(visit, offer, { as: visit.actor(visit.call.options.as)?.id });
  const choices = asTyped(choicesFor(visit, offer, command, key));
  const parts = inputsAt(visit, offer)[key]?.repeats ? typed.split(",").map((part) => part.trim()) : [typed];
  const [before, last = ""] = [parts.slice(0, -1), parts.at(-1)];
  return matching(choices, last)
    .filter(({ value }) => !before.includes(value))
    .map(({ label, value }) => ({ label: [...before, label].join(", "), value: [...before, value].join(", ") }));
}

function optionFor(offer: CampaignAction, key: string, field: Field): Option {
  const { control, label, help } = field;
  const described = { name: optionName(key, field), description: describe(help, label) };
  if (control.kind === "toggle") return { ...described, isToggle: true };
  if (control.kind === "integer") return described;
  return { ...described, suggest: async (context, typed) => suggestionsFor(await visitOf(context), offer, key, typed) };
}

function draftFrom(visit: Visit, offer: CampaignAction, start: Command = {}): Draft {
  const { as, secret } = visit.call.options;
  visit.checkSeated();
  if (!visit.isGm && !isPlayers(visit.ruleset, offer)) forbid(`${offer.move.name} is for the GM.`);
  if (secret === "true" && !visit.isGm) forbid("Only the GM can act in secret.");
  const actor = offer.move.as ? visit.neededActor(as) : undefined;
  if (actor && !visit.played.includes(actor)) forbid("You can do that for your own characters alone.");
  const command = commandFrom(visit, offer, { ...start, as: actor?.id });
  return { id: visit.orderId, seat: visit.seat, command, blind: secret === "true" };
}

function commandFor(ruleset: RuleSet, name: string, offer: CampaignAction): SlashCommand {
  const inputs = usualInputs(ruleset, offer).map(([key, field]) => optionFor(offer, key, field));
  return {
    name,
    description: describe(offer.summary, offer.move.name),
    // A move with a secret of its own keeps it by the same option.
    options: [
      ...inputs.filter((one) => one.name !== secretOption.name),
      ...(offer.move.as ? [asOption] : []),
      secretOption,
    ],
    run: atTable((visit, rewrite) => beginOrShow(visit, rewrite, draftFrom(visit, offer))),
  };
}

/** A command for each move of the game's that players make, and under /gm one for each that the GM often does. */
export const moveCommands = once((ruleset: RuleSet): SlashCommand[] => {
  const offers = campaignActionsOf(ruleset).filter(isPlayable);
  const named = offers.map((offer) => ({ ...offer, name: offer.move.name }));
  const nameOf = ({ id }: CampaignAction): string =>
    Object.entries(usualNames).find(([, usual]) => lookUp(named, usual)?.id === id)?.[0] ?? id;
  const own = offers.filter(({ ofRuleSet }) => ofRuleSet);
  const ofGm = [
    ...usualOfGm.flatMap((id) => offers.filter((offer) => offer.id === id)),
    ...own.filter((offer) => !isPlayers(ruleset, offer)),
  ];
  return [
    ...own.filter((offer) => isPlayers(ruleset, offer)).map((offer) => commandFor(ruleset, nameOf(offer), offer)),
    ...ofGm.map((offer) => commandFor(ruleset, `gm ${offer.id}`, offer)),
  ];
});

function openTo({ ruleset, isGm }: Visit): (CampaignAction & { name: string })[] {
  return campaignActionsOf(ruleset)
    .filter((offer) => isPlayable(offer) && (isGm || isPlayers(ruleset, offer)))
    .map((offer) => ({ ...offer, name: offer.move.name }));
}

const atOption: Option = {
  name: "at",
  description: "Who it is aimed at. Put commas between several",
  suggest: async (context, typed) => {
    const visit = await visitOf(context);
    return suggestionsFor(visit, findCampaignAction(visit.ruleset), "at", typed);
  },
};

export const anyMoveCommands: SlashCommand[] = [
  {
    name: "favorite",
    description: "Does one of your character's favorites",
    options: [
      {
        name: "name",
        description: "Which one",
        isRequired: true,
        suggest: suggesting((visit) =>
          Object.keys(visit.actor(visit.call.options.as)?.favorites ?? {}).map((name) => ({
            label: name,
            value: name,
          })),
        ),
      },
      atOption,
      { name: "now", description: "Rolls at once, without showing the odds", isToggle: true },
      asOption,
      secretOption,
    ],
    run: atTable((visit, rewrite) => {
      const { as, name, now } = visit.call.options;
      const actor = visit.neededActor(as);
      if (!visit.played.includes(actor)) forbid("You can do that for your own characters alone.");
      const saved = Object.entries(actor.favorites).map(([id, input]) => ({ id, input }));
      if (saved.length === 0) reject(`${actor.name} has no favorites. To save one, press Change… before a roll.`);
      const favorite = reusable(visit.ruleset, findNamed("favorite", saved, name).input);
      const draft = draftFrom(visit, findCampaignAction(visit.ruleset, favorite.action), favorite);
      return (now === "true" ? begin : beginOrShow)(visit, rewrite, draft);
    }),
  },
  {
    name: "do",
    description: "Does anything else that this game has",
    options: [
      {
        name: "what",
        description: "What to do",
        isRequired: true,
        suggest: suggesting((visit) => byName(openTo(visit))),
      },
      atOption,
      asOption,
      secretOption,
    ],
    run: atTable((visit) => {
      const { id } = findNamed("action", openTo(visit), visit.call.options.what);
      return show(visit, draftFrom(visit, findCampaignAction(visit.ruleset, id)));
    }),
  },
];
