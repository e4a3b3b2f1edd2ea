import type { Command } from "commander";
import { type Cast, type RuleSet, randomFor, type Step } from "../api/engine.js";
import { type ActionRequest, type Menu, type Verb, withActionFlags } from "./action-flags.js";
import { askThrough } from "./ask.js";
import { actionsOf, makeCommandLine, takeCampaign } from "./flags.js";
import { showOpenChoices, showOutcome } from "./render/cast.js";
import { Page } from "./render/page.js";
import { printOdds, printReport } from "./report.js";
import { type Examples, examplesText, type Runtime, rulesetCommand } from "./runtime.js";

const summaries: Readonly<Record<Verb, string>> = {
  cast: "Casts a spell or takes another action, with rolled or typed dice.",
  odds: "Shows the exact odds of a spell or another action.",
};

async function castAsking({ leyline, terminal }: Runtime, id: string, request: ActionRequest): Promise<Cast> {
  const { status: _, ...cast } = await askThrough<Step & { status: "waiting" }, Step & { status: "finished" }>(
    { terminal, random: randomFor(request.options.seed), rolls: true },
    leyline.startCast(id, request.input, request.options),
    ({ progress }, reply) => leyline.continueCast(progress, reply),
  );
  return cast;
}

async function perform(runtime: Runtime, verb: Verb, ruleset: RuleSet, request: ActionRequest): Promise<void> {
  const { leyline, terminal, data } = runtime;
  const { input, options, exact, ask } = request;
  const asked = { ...request, idle: [...request.idle, ...(data === undefined ? [] : ["data"])] };
  if (verb === "odds") {
    printOdds(terminal, ruleset, asked, leyline.odds(ruleset.id, input, { exact }), ruleset.actions[request.action.id]);
    return;
  }
  const cast = ask ? await castAsking(runtime, ruleset.id, request) : leyline.cast(ruleset.id, input, options);
  printReport(terminal, ruleset, asked, cast, (page) => {
    showOutcome(page, cast.outcome);
    if (!ask) showOpenChoices(page, cast);
  });
}

async function runAction(runtime: Runtime, verb: Verb, ruleset: RuleSet, words: readonly string[]): Promise<void> {
  const [campaign, args] = takeCampaign(words);
  if (campaign !== undefined) {
    const { play } = await import("./campaign/play.js");
    return play(runtime, { verb, campaign, ruleset }, args);
  }
  const actions = actionsOf(ruleset);
  const menu: Menu = {
    verb,
    ruleset,
    actions,
    prefix: `leyline ${verb} ${ruleset.id}`,
    inCampaign: false,
    footer: [
      `Each action has its own --help: ${actions.map(({ id }) => id).join(", ")}.`,
      "With --campaign NAME --as CHARACTER --at CHARACTER, the sheets supply the numbers.",
    ].join("\n"),
    commandLine: (action, example) => makeCommandLine(verb, ruleset, action, example),
  };
  return withActionFlags(runtime.terminal, menu, args, (request) => perform(runtime, verb, ruleset, request));
}

function overview({ leyline: { rulesets }, terminal }: Runtime, verb: Verb): string {
  const page = new Page({ ...terminal, colors: false });
  page.heading(`Rule sets and their actions (leyline ${verb} RULESET [ACTION] --help lists the flags):`);
  page.list(rulesets.map(({ id, actions }) => [id, Object.keys(actions).join(", ")]));
  const examples = rulesets.flatMap((ruleset): Examples => {
    const spell = actionsOf(ruleset).find(({ id }) => id === "spell");
    const first = spell?.examples[0];
    return first ? [[`${ruleset.name}: ${first.about}`, makeCommandLine(verb, ruleset, spell, first)]] : [];
  });
  return `\n${page}${examplesText(examples)}`;
}

export function actionCommand(runtime: Runtime, verb: Verb): Command {
  return rulesetCommand(runtime, verb, (ruleset, rest) => runAction(runtime, verb, ruleset, rest))
    .description(summaries[verb])
    .addHelpText("after", () => overview(runtime, verb));
}
