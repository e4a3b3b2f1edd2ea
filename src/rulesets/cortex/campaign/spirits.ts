import { ofKind } from "../../../engine/campaigns/index.js";
import { about, count, line, say } from "../../../engine/facts/index.js";
import { spiritRules } from "../reference/campaign-rules.js";
import { conjuringRules } from "../reference/rules.js";
import type { CortexCharacter, CortexGame, CortexView } from "./shapes.js";

export function isConjured({ sheet, status }: CortexCharacter): boolean {
  return sheet.kind === "spirit" && status.conjurer !== undefined;
}

export function conjurerOf(view: CortexView, { sheet, status }: CortexCharacter): CortexCharacter | undefined {
  return sheet.kind === "spirit" ? view.character(status.conjurer) : undefined;
}

export function spendService(game: CortexGame, spirit: CortexCharacter): void {
  const { name, status } = spirit;
  if (status.services === 0) game.refuse(conjuringRules.services, `${name} owes no more services.`);
  status.services = Math.max(0, status.services - 1);
  game.report(about(spirit, say`${spirit} gives a service, and still owes ${count(status.services, "service")}.`));
}

export function startTask(game: CortexGame, spirit: CortexCharacter, task: string): void {
  spendService(game, spirit);
  for (const old of ofKind("task", game.effectsOn(spirit))) game.endEffect(old);
  const ends = [{ at: "scene-end" } as const];
  game.startEffect({ name: task, on: [spirit.id], ends, note: "a service", data: { kind: "task" } });
}

/** Charges a conjured spirit's first roll of the scene as a task. */
export function putToWork(game: CortexGame, roller: CortexCharacter): void {
  if (!isConjured(roller) || ofKind("task", game.effectsOn(roller)).length > 0) return;
  game.explain(about(roller, line(spiritRules.spiritTasks, say`${roller}'s rolls in this scene are one task.`)));
  startTask(game, roller, "Helping out");
}

export function releaseSpirits(game: CortexGame): void {
  const holders = ofKind("spell", game.effects()).flatMap(({ data }) =>
    data.holder?.by === "spirit" ? data.holder.key : [],
  );
  for (const spirit of game.characters().filter(isConjured)) {
    if (spirit.condition !== "active") game.removeCharacter(spirit, "is disrupted, and leaves");
    else if (spirit.status.services === 0 && !holders.includes(spirit.id)) {
      game.removeCharacter(spirit, "owes nothing more, and leaves");
    }
  }
}
