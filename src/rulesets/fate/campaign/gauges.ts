import { type Track as Changeable, pointPool } from "../../../engine/campaigns/index.js";
import { about, capitalized, say } from "../../../engine/facts/index.js";
import { traitsOf } from "../content/spirits.js";
import { mostInvokes } from "../mechanics/fields.js";
import { type FateCharacter, type FateShapes, type FateView, mostServices, type Track } from "./shapes.js";
import { boxesOf, checkBoxes, countsPoints } from "./tracks.js";
import type { Spirit } from "./traits.js";

type Gauge = Changeable<FateShapes>;

function nameChecked(checked: readonly number[], free: readonly number[]): string {
  if (checked.length === 0) return "clear";
  if (free.length === 0) return "full";
  return `${checked.length > 1 ? "boxes" : "box"} ${checked.join("+")} used`;
}

export function stressGauge(view: FateView, character: FateCharacter, track: Track): Gauge {
  const { status } = character;
  const boxes = boxesOf(view, character, track);
  const isChecked = (box: number): boolean => status[track].includes(box);
  const [checked, free] = [boxes.filter(isChecked), boxes.filter((box) => !isChecked(box))];
  const byPoints = countsPoints(view, character);
  const amountsOf = (some: number[]): NonNullable<Gauge["up"]["amounts"]> =>
    some.map((box, index) =>
      byPoints ? { amount: index + 1, label: `${index + 1}` } : { amount: box, label: `Box ${box}` },
    );
  return {
    id: track,
    label: capitalized(track),
    ...(byPoints ? { value: checked.length, max: boxes.length } : { value: nameChecked(checked, free) }),
    up: { verb: "Check", amounts: amountsOf(free) },
    down: { verb: "Clear", amounts: amountsOf(checked) },
    change(game, amount): void {
      const size = Math.abs(amount);
      const changed = !byPoints ? [size] : amount > 0 ? free.slice(0, size) : checked.slice(-size);
      if (amount > 0) checkBoxes(character, track, changed);
      else status[track] = checked.filter((box) => !changed.includes(box));
      const what = byPoints ? `${size} ${track} stress` : `${track} box ${size}`;
      game.report(about(character, say`${character} ${amount > 0 ? "checks" : "clears"} ${what}.`));
    },
  };
}

const pools = {
  fatePoints: { id: "fate-points", label: "Fate points", most: mostInvokes },
  services: { id: "services", label: "Services", most: mostServices },
};

export function pointGauge(of: FateCharacter, key: keyof typeof pools): Gauge {
  const set = (value: number): void => void Object.assign(of.status, { [key]: value });
  return pointPool({ ...pools[key], value: of.status[key], of, set });
}

export function spiritStressGauge(spirit: Spirit): Gauge {
  const { status } = spirit;
  const max = traitsOf(spirit.sheet.force).stress;
  return {
    id: "stress",
    label: "Stress",
    value: status.stress,
    max,
    up: { verb: "Take" },
    down: { verb: "Clear" },
    change(game, amount): void {
      const now = Math.max(0, status.stress + amount);
      if (now > max) game.removeCharacter(spirit, "dissipates");
      else if (now !== status.stress) {
        status.stress = now;
        game.report(about(spirit, say`${spirit} is at ${now} of ${max} stress.`));
      }
    },
  };
}
