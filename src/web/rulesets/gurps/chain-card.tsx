import type { ReactNode } from "react";
import { numeral, type RollRecord, type WorkingEntry } from "../../../api/engine.js";
import {
  type ConjureResult,
  type Gurps,
  gurps,
  multiplierFor,
  type SpellResult,
  spiritRules,
  type TargetResult,
} from "../../../rulesets/gurps/index.js";
import { RolledDice } from "../../play/working.js";
import type { ReceiptIn } from "../../screen.js";
import { useTable, useView } from "../../table/context.js";
import { SpiritCard } from "./spirit-card.js";

type Link = readonly [label: string, figure: string];

/** One roll, with the further throws that Karma bought and what the working makes of it. */
interface Step {
  readonly throws: [RollRecord, ...RollRecord[]];
  readonly verdict: string[];
}

function stepsOf(working: readonly WorkingEntry[]): Step[] {
  const steps: Step[] = [];
  let open: Step | undefined;
  for (const entry of working) {
    if (entry.kind === "roll" && open?.verdict.length === 0 && open.throws[0].by === entry.by) open.throws.push(entry);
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

function spellLinks(result: SpellResult, wasRolled: (id: string) => boolean): Link[] {
  const { castPoints, pointsPastDefense, targets } = result;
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
function linksOf({ action, result, working }: ReceiptIn<Gurps>): Link[] {
  if (!result || (action !== "spell" && action !== "conjure")) return [];
  const wasRolled = (id: string): boolean => working.some((entry) => entry.kind === "roll" && entry.id === id);
  const links = action === "spell" ? spellLinks(result, wasRolled) : conjureLinks(result);
  return [...links, ["Drain", numeral(result.drain.amount)]];
}

/** Everyone's rolls of one command in order, under the points as they passed from one to the next. */
export function ChainCard({ receipt }: { receipt: ReceiptIn<Gurps> }): ReactNode {
  const view = useView(gurps);
  const { isGm, plays } = useTable().rights;
  const links = linksOf(receipt);
  const steps = stepsOf(receipt.working);
  // A player gets no events, and is shown their own spirits once a conjuring has earned services.
  const hasEarned = receipt.working.some((entry) => entry.kind === "note" && entry.rule === spiritRules.services.id);
  const isAdded = (id: string): boolean =>
    receipt.events.some((event) => event.type === "character" && event.id === id && event.from === undefined);
  const arrivals = view
    .characters()
    .filter(({ id, sheet }) => sheet.kind === "spirit" && (isGm ? isAdded(id) : hasEarned && plays(id)));
  return (
    <>
      {links.length > 0 && (
        <ol className="gurps-links" aria-label="The chain">
          {links.map(([label, figure], index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: two targets may share a name.
            <li key={index}>
              <small>{label}</small> <b>{figure}</b>
            </li>
          ))}
        </ol>
      )}
      {arrivals.map((spirit) => (
        <SpiritCard key={spirit.id} spirit={spirit} titled />
      ))}
      {steps.length > 0 && (
        <ol className="gurps-steps" aria-label="Rolls">
          {steps.map(({ throws, verdict }, step) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a player gets the rolls of one kind under one id.
            <li key={step}>
              <p>
                {throws[0].label} {throws[0].source === "typed" && <span className="tag">typed</span>}
                <small>{verdict.join(" ")}</small>
              </p>
              <div>
                {throws.map((roll, index) => (
                  // biome-ignore lint/suspicious/noArrayIndexKey: as above.
                  <RolledDice key={index} roll={roll} />
                ))}
              </div>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
