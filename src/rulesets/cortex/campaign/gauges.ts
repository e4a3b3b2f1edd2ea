import { pointPool, type Track } from "../../../engine/campaigns/index.js";
import { capitalized } from "../../../engine/facts/index.js";
import { nameOf, rankOf, sidesOf, sizes } from "../dice/ranks.js";
import { type CortexCharacter, type CortexShapes, mostPlotPoints, mostServices } from "./shapes.js";
import { type Track as Harm, setHarm, takeHarm } from "./traits/harm.js";

/** It goes up by a die, which stacks as any hit does, and down by steps. */
export function harmGauge(character: CortexCharacter, track: Harm): Track<CortexShapes> {
  const borne = rankOf(character.status[track]);
  const steps = Array.from({ length: borne }, (_, index) => index + 1);
  return {
    id: track,
    label: capitalized(track),
    value: nameOf(borne),
    up: { verb: "Take", amounts: sizes.map((size) => ({ amount: sidesOf(size), label: nameOf(size) })) },
    down: { verb: "Ease", amounts: steps.map((amount) => ({ amount, label: `to ${nameOf(borne - amount)}` })) },
    change(game, amount): void {
      const die = sizes.find((size) => sidesOf(size) === amount);
      if (die) takeHarm(game, character, track, die);
      else setHarm(game, character, track, borne + amount);
    },
  };
}

const pools = {
  plotPoints: { id: "plot-points", label: "Plot points", most: mostPlotPoints },
  services: { id: "services", label: "Services", most: mostServices },
};

export function pointGauge(of: CortexCharacter, key: keyof typeof pools): Track<CortexShapes> {
  const set = (value: number): void => void Object.assign(of.status, { [key]: value });
  return pointPool({ ...pools[key], value: of.status[key], of, set });
}
