import { reject } from "../../../../engine/basics/index.js";
import { defineMove } from "../../../../engine/campaigns/index.js";
import { count, total } from "../../../../engine/facts/index.js";
import { amount, forOneRoll } from "../../../../engine/fields/index.js";
import { pointCosts } from "../costs.js";
import { mostKarma, mostPoints, shapes } from "../shapes.js";
import { karmaOwned, lacking, tell } from "../traits.js";

export const award = defineMove(shapes, {
  name: "Award points or Karma",
  summary: "Give character points or Karma. They are spent by editing the sheet.",
  at: "Each character who earns it.",
  fields: {
    points: forOneRoll(amount({ label: "Points", help: "Character points, added to the budget.", max: 999 })),
    karma: forOneRoll(amount({ label: "Karma", help: "Karma, which costs no points.", max: 99 })),
  },
  examples: [{ about: "The pay for a good run", input: { at: ["mage", "shaman"], points: 4, karma: 1 } }],
  aim: () => ({ friendly: true, several: true }),
  run(game, request): void {
    const { points, karma } = request.input;
    if (points + karma === 0) reject("Give some points or Karma.");
    for (const person of request.targets().length > 0 ? request.targets() : [request.target()]) {
      const { sheet } = person;
      if (points > 0) {
        const { budget = lacking(person, "budget", "budget", "points are added to it") } = sheet;
        sheet.budget = Math.min(mostPoints, budget + points);
        const unspent = sheet.budget - total(pointCosts(game, sheet));
        tell(game, person, `earns ${count(points, "point")}, and has ${unspent} to spend`);
      }
      if (karma > 0) {
        sheet.karmaAwarded = Math.min(mostKarma, sheet.karmaAwarded + karma);
        tell(game, person, `earns ${karma} Karma, and has ${karmaOwned(person)}`);
      }
    }
  },
});
