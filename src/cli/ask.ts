import {
  inert,
  LeylineError,
  nameDice,
  type Question,
  type Random,
  type Reply,
  reject,
  type WorkingEntry,
} from "../api/engine.js";
import { Page } from "./render/page.js";
import { showWorking } from "./render/working.js";
import type { Terminal } from "./terminal.js";

interface Waiting {
  readonly status: "waiting";
  readonly question: Question;
  readonly working: readonly WorkingEntry[];
}

function showQuestion(page: Page, question: Question): void {
  page.heading(`${question.label} (${question.by})`);
  if (question.kind === "roll") {
    page.paragraph(`Type the faces of ${nameDice(question.dice)}, or press Enter to have them rolled.`);
  } else {
    const { advice, options } = question;
    page.list([...(advice ? [advice] : []), ...options].map(({ id, label }) => [id, label]));
    page.paragraph(`Type an option, or press Enter for ${question.suggested}.`);
  }
}

interface Asking {
  readonly terminal: Terminal;
  readonly random: Random;
  /** Whether to ask for dice too, or roll them and ask only for choices. */
  readonly rolls: boolean;
}

/** Puts each open question to the person at the terminal. It talks on standard error, which leaves the result clean. */
export async function askThrough<Open extends Waiting, Finished extends { readonly status: "finished" }>(
  { terminal, random, rolls }: Asking,
  first: Open | Finished,
  answer: (step: Open, reply: Reply) => Open | Finished | Promise<Open | Finished>,
): Promise<Finished> {
  let step = first;
  let shown = 0;
  while (step.status === "waiting") {
    if (step.question.kind === "roll" && !rolls) {
      step = await answer(step, { auto: true, random });
      continue;
    }
    const page = new Page(terminal);
    showWorking(page, step.working.slice(shown));
    shown = step.working.length;
    showQuestion(page, step.question);
    terminal.error(`${page}> `);
    const typed = await terminal.readLine();
    if (typed === undefined) reject(`The input ended before "${step.question.label}" was answered.`, "ask");
    try {
      step = await answer(step, typed.trim() === "" ? { auto: true, random } : { answer: typed.trim() });
    } catch (error) {
      if (!(error instanceof LeylineError && ["bad-dice", "bad-choice"].includes(error.code))) throw error;
      terminal.error(`${inert(error.problem)}\n`);
    }
    terminal.error("\n");
  }
  return step;
}
