// The commands that work in any channel.
import {
  findNamed,
  LeylineError,
  longestText,
  orRefusal,
  playBareRoll,
  type RuleSet,
  readBareRoll,
  referenceOf,
  reject,
} from "../../api/engine.js";
import { packsOf } from "../../api/table.js";
import type { Reply } from "../link/replies.js";
import { type Choice, type Message, paged } from "../messages/controls.js";
import { facesText } from "../messages/entries.js";
import { foundLines } from "../messages/reference.js";
import { bold, fitted, plain, small } from "../messages/text.js";
import { byName, type Context, type Controls, matching, type Option, type SlashCommand, said } from "./command.js";

/** So that a search fits in the id of the button to its next page. */
const longestSearch = 60;

/** The game that is named, or else all of them, with this channel's first. */
function gamesFor({ call, channels, rulesets }: Context): readonly RuleSet[] {
  if (call.options.game) return [findNamed("game", rulesets, call.options.game)];
  const here = channels.gameIn(call.channel);
  return rulesets.toSorted((a, b) => Number(b.id === here) - Number(a.id === here));
}

/** A search goes through the game that is named, or this channel's, or else all of them. */
async function searched(context: Context, game: string, words: string, page?: string): Promise<Message> {
  const { call, channels, rulesets } = context;
  const table = await channels.tableIn(call.channel);
  const games = game ? [findNamed("game", rulesets, game)] : table ? [table.ruleset] : rulesets;
  const state = (await table?.watched())?.state;
  const found = games.map((one) =>
    orRefusal(() => referenceOf(one, words, state?.ruleset === one.id ? packsOf(state) : undefined)),
  );
  const lines = found.flatMap((one) => (one instanceof LeylineError ? [] : foundLines(one)));
  if (lines.length === 0) reject(`Nothing in the rules matches "${words}". Try fewer words, or a suggested topic.`);
  return paged(lines, page, (to) => ["rules", to, game, words]);
}

export function anywhereCommands(rulesets: readonly RuleSet[]): SlashCommand[] {
  const game: Option = {
    name: "game",
    description: "Which game, if it is not plain",
    choices: rulesets.map(({ id, name }) => ({ label: name, value: id })),
  };
  const dice: Option = {
    name: "dice",
    description: `Such as ${rulesets.flatMap(({ bareDice }) => bareDice?.example ?? []).join(", ")}`,
    isRequired: true,
    longest: longestText,
  };
  return [
    {
      name: "roll",
      description: "Rolls dice",
      options: [dice, game],
      async run(context): Promise<Reply> {
        const roll = readBareRoll(gamesFor(context), context.call.options.dice ?? "");
        const { thrown, outcome } = playBareRoll(roll, context.random);
        const lines = [bold(outcome), small(roll.title, roll.ruleset.name), plain(facesText(roll.ruleset, thrown))];
        return { now: { content: fitted(lines) }, isPublic: true };
      },
    },
    {
      name: "odds",
      description: "Gives the exact odds of a roll",
      options: [dice, game],
      async run(context): Promise<Reply> {
        const { dice = "" } = context.call.options;
        const { title, ruleset } = readBareRoll(gamesFor(context), dice);
        const later = async (): Promise<Message> => {
          const { lines, refusal } = await context.forecaster.forecast({ game: ruleset.id, dice });
          return { content: fitted([...(refusal ? [plain(refusal.problem)] : lines), small(title, ruleset.name)]) };
        };
        return { later, isPublic: true };
      },
    },
    {
      name: "rules",
      description: "Searches the rules",
      options: [
        {
          name: "topic",
          description: "A topic, or words to search for",
          isRequired: true,
          longest: longestSearch,
          async suggest(context, typed): Promise<Choice[]> {
            const names = new Set(gamesFor(context).flatMap(({ topics }) => topics.map(({ name }) => name)));
            const topics = matching(byName([...names].map((name) => ({ name }))), typed);
            return typed ? [{ label: typed, value: typed }, ...topics] : topics;
          },
        },
        game,
      ],
      async run(context): Promise<Reply> {
        const { game = "", topic = "" } = context.call.options;
        if (topic.length > longestSearch) reject(`A search can be up to ${longestSearch} characters long.`);
        return { later: () => searched(context, game, topic) };
      },
    },
    {
      name: "bind",
      description: "Makes this channel a Leyline table, and you its GM",
      options: [{ name: "code", description: "From People, on the GM's page in Leyline", isRequired: true }],
      run: async ({ call, channels }) => ({
        async later(): Promise<Message> {
          const { ruleset } = await channels.bind(call, call.options.code ?? "");
          return said(
            `This channel is now your ${ruleset.name} table. Players sit down with /play, and your own commands start with /gm.`,
          );
        },
      }),
    },
  ];
}

export const anywhereControls: Controls = {
  async rules(context): Promise<Reply> {
    const [page, game = "", ...words] = context.call.args;
    return { later: () => searched(context, game, words.join(":"), page) };
  },
};
