import type { RollRecord } from "../../../dice/play.js";
import { numeral, type WorkingEntry } from "../../../engine/facts/working.js";
import type { ConjureResult } from "../../../rulesets/gurps/actions/conjure.js";
import type { Gurps } from "../../../rulesets/gurps/index.js";
import { multiplierFor } from "../../../rulesets/gurps/mechanics/damage.js";
import type { SpellResult, TargetResult } from "../../../rulesets/gurps/mechanics/spell/spell-result.js";
import type { ReceiptIn } from "../../screen.js";

type Link = readonly [label: string, figure: string];

/** One roll, with the further throws that Karma bought and what the working makes of it. */
interface Step {
  readonly throws: [RollRecord, ...RollRecord[]];
  readonly verdict: string[];
}

export function stepsOf(working: readonly WorkingEntry[]): Step[] {
  const steps: Step[] = [];
  let open: Step | undefined;
  for (const entry of working) {
    if (entry.kind === "roll" && open?.verdict.length === 0) open.throws.push(entry);
    else if (entry.kind === "roll") {
      open = { throws: [entry], verdict: [] };
      steps.push(open);
    } else if (entry.kind === "note") {
      // A sum sets up the next roll, and says nothing of the last.
      if (entry.modifiers) open = undefined;
      else if (entry.tone !== "reminder") open?.verdict.push(entry.text);
    }
  }
  return steps;
}

function effectOn({ damage, healed, successes }: TargetResult): Link {
  if (damage) return ["Damage", numeral(damage.amount)];
  return healed === undefined ? ["Successes", numeral(successes)] : ["Healed", numeral(healed)];
}

function spellLinks(
  { castPoints, pointsPastDefense, targets }: SpellResult,
  wasRolled: (id: string) => boolean,
): Link[] {
  const links: Link[] = [["Cast", numeral(castPoints)]];
  if (wasRolled("defense")) links.push(["Defense", numeral(pointsPastDefense - castPoints)]);
  if (pointsPastDefense === 0) return links;
  if (targets.length > 1) return [...links, ...targets.map((target): Link => [target.name, effectOn(target)[1]])];
  const [target] = targets;
  if (wasRolled("resist")) links.push(["Resist", numeral(target.points - pointsPastDefense)]);
  if (target.points === 0) return links;
  if (target.damage) links.push([`${target.points} net`, `×${multiplierFor(target.points)}`]);
  return [...links, effectOn(target)];
}

function conjureLinks({ points, spirit }: ConjureResult): Link[] {
  return [
    ["Conjuring", numeral(points)],
    ["Services", numeral(spirit?.services ?? 0)],
  ];
}

/** The points of a spell or a conjuring from roll to roll, ending in its drain. Other commands have none. */
export function linksOf({ action, result, working }: ReceiptIn<Gurps>): Link[] {
  if (!result || (action !== "spell" && action !== "conjure")) return [];
  const wasRolled = (id: string): boolean => working.some((entry) => entry.kind === "roll" && entry.id === id);
  const links = action === "spell" ? spellLinks(result, wasRolled) : conjureLinks(result);
  return [...links, ["Drain", numeral(result.drain.amount)]];
}
