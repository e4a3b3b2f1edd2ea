import type { Command } from "commander";
import { randomFor } from "../engine/answers.js";
import type { Cast, Report } from "../engine/cast.js";
import { LeylineError } from "../engine/errors.js";
import { findNamed } from "../engine/names.js";
import { findAction, type Unused } from "../engine/prepare.js";
import type { Step } from "../engine/progress.js";
import type { AnyAction, RuleSet } from "../engine/ruleset.js";
import { type ActionRequest, addActionFlags, allFields, unusedFlag, type Verb } from "./action-flags.js";
import { askThrough } from "./ask.js";
import { flagOf, makeCommandLine } from "./flags.js";
import { showOpenChoices, showOutcome } from "./render/cast.js";
import { showOdds } from "./render/odds.js";
import { makeJson, Page } from "./render/page.js";
import { showUnused, showWorking } from "./render/working.js";
import { examplesText, newCommand, type Runtime } from "./runtime.js";

const summaries: Readonly<Record<Verb, string>> = {
  cast: "Casts a spell or takes another action, with rolled or typed dice.",
  odds: "Shows the exact odds of a spell or another action.",
};

async function castAsking({ leyline, terminal }: Runtime, id: string, request: ActionRequest): Promise<Cast> {
  const first = leyline.startCast(id, request.input, request.options);
  const { status: _, ...cast } = await askThrough<Step & { status: "waiting" }, Step & { status: "finished" }>(
    terminal,
    randomFor(request.options.seed),
    first,
    ({ progress }, reply) => leyline.continueCast(progress, reply),
  );
  return cast;
}

async function perform(
  runtime: Runtime,
  verb: Verb,
  ruleset: RuleSet,
  action: AnyAction,
  request: ActionRequest,
): Promise<void> {
  const { leyline, terminal } = runtime;
  const print = (report: Report, showBody: (page: Page) => void): void => {
    const unused = [...report.unused, ...request.idle.map((name): Unused => ({ kind: "input", name }))];
    if (request.json) {
      terminal.out(makeJson({ ...report, unused }));
      return;
    }
    const page = new Page(terminal);
    page.row([report.title, "bold"], [` · ${ruleset.name}`, "dim"]);
    page.gap();
    showWorking(page, report.working);
    showBody(page);
    const fields = allFields(ruleset, action);
    showUnused(page, [...new Set(unused.map((entry) => unusedFlag(entry, fields)))]);
    terminal.out(String(page));
  };

  if (verb === "odds") {
    const odds = leyline.odds(ruleset.id, request.input, { exact: request.exact });
    print(odds, (page) => showOdds(page, odds, action.measures));
    return;
  }
  const cast = request.ask
    ? await castAsking(runtime, ruleset.id, request)
    : leyline.cast(ruleset.id, request.input, request.options);
  print(cast, (page) => {
    showOutcome(page, cast.outcome);
    if (!request.ask) showOpenChoices(page, cast);
  });
}

/** Words a refusal with the flag at fault in place of the library's name for it. */
function inFlagTerms(error: unknown, ruleset: RuleSet, action: AnyAction): unknown {
  if (!(error instanceof LeylineError) || error.field === undefined) return error;
  const { code, field, problem } = error;
  if (field === "choices") return new LeylineError(code, `--${problem}`);
  return new LeylineError(code, problem, { field: flagOf(field, allFields(ruleset, action)[field]) });
}

async function runAction(runtime: Runtime, verb: Verb, ruleset: RuleSet, args: readonly string[]): Promise<void> {
  const shown = findAction(ruleset, args[0]?.startsWith("-") ? undefined : args[0]);
  const others = Object.keys(ruleset.actions).filter((id) => id !== shown.id);
  const examples = shown.action.examples.map(
    (example) => [example.about, makeCommandLine(verb, ruleset, shown.id, example)] as const,
  );
  const command = newCommand(`leyline ${verb} ${ruleset.id}`, runtime.terminal)
    .usage(`${shown.id === "spell" ? "[spell]" : shown.id} FLAGS`)
    .description(shown.action.summary)
    .argument("[action]")
    .addHelpText("after", examplesText(examples))
    .addHelpText("after", others.length > 0 ? `\nOther actions, each with its own --help: ${others.join(", ")}` : "");
  const readRequest = addActionFlags(command, verb, ruleset, shown.action);
  command.parse(args, { from: "user" });
  const { id, action } = findAction(ruleset, command.args[0]);
  try {
    const request = readRequest(action);
    await perform(runtime, verb, ruleset, action, { ...request, input: { ...request.input, action: id } });
  } catch (error) {
    throw inFlagTerms(error, ruleset, action);
  }
}

export function actionCommand(runtime: Runtime, verb: Verb): Command {
  const { rulesets } = runtime.leyline;
  const overview = (): string => {
    const page = new Page({ ...runtime.terminal, colors: false });
    page.heading(`Rule sets and their actions (leyline ${verb} RULESET [ACTION] --help lists the flags):`);
    page.list(rulesets.map(({ id, actions }) => [id, Object.keys(actions).join(", ")]));
    const examples = rulesets.flatMap((ruleset) =>
      (ruleset.actions.spell?.examples.slice(0, 1) ?? []).map(
        (example) => [`${ruleset.name}: ${example.about}`, makeCommandLine(verb, ruleset, "spell", example)] as const,
      ),
    );
    return `\n${page}${examplesText(examples)}`;
  };
  return newCommand(verb, runtime.terminal)
    .description(summaries[verb])
    .usage("RULESET [ACTION] FLAGS")
    .argument("<ruleset>")
    .argument("[rest...]")
    .passThroughOptions()
    .showHelpAfterError(`Name a rule set first: ${rulesets.map(({ id }) => id).join(", ")}.`)
    .addHelpText("after", overview)
    .action((name: string, rest: string[]) => runAction(runtime, verb, findNamed("rule set", rulesets, name), rest));
}
