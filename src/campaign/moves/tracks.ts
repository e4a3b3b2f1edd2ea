import { findNamed, once, reject, tableRules } from "../../engine/basics/index.js";
import { type Character, isTrack, mostMoney, pointPool, type Track, type View } from "../../engine/campaigns/index.js";
import { about, line, openly, say } from "../../engine/facts/index.js";
import { freeText, integer } from "../../engine/fields/index.js";
import type { RuleSet } from "../../engine/ruleset.js";
import { tableMove } from "./table-move.js";

function purseOf(character: Character): Track {
  const set = (money: number): void => void Object.assign(character.sheet, { money });
  const value = Number(character.sheet.money ?? 0);
  return pointPool({ id: "money", label: "Money", value, most: mostMoney, of: character, set });
}

/** What `mark` can change of a character, or without one of the whole table. */
export function tracksOf({ campaign }: RuleSet, view: View, character?: Character): Track[] {
  if (!character) return [...(campaign.pools?.(view) ?? [])];
  const { gauges, unlisted = [] } = campaign.portray(view, character);
  const tracks = [...gauges.filter(isTrack), ...unlisted];
  return "money" in campaign.shapes.sheet ? [...tracks, purseOf(character)] : tracks;
}

export const trackMoves = once(({ campaign }: RuleSet) => ({
  ...(campaign.marks && {
    mark: tableMove({
      name: "Mark",
      prepares: true,
      summary: "Changes a track, a box or a pool of points, with all that follows.",
      at: "Whose it is, unless it is the whole table's.",
      fields: {
        track: freeText({ label: "Track", help: "Its name, as the character's status shows it." }),
        amount: integer({
          label: "Amount",
          help: "What the number shown goes up by, or the box or size of die to mark. A negative one goes the other way.",
          min: -mostMoney,
          max: mostMoney,
        }),
      },
      choices: campaign.markChoices,
      examples: campaign.marks,
      run(draft, request): void {
        const character = request.targets().length > 0 ? request.target() : undefined;
        const { amount, track: typed } = request.input;
        const named = tracksOf(draft.ruleset, draft, character).map((track) => ({ ...track, name: track.label }));
        if (named.length === 0) reject(character ? `${character.name} has no track.` : "Say whose track it is.", "at");
        if (character?.condition === "dead") reject(`${character.name} is dead.`, "at");
        const track = findNamed("track", named, typed, "track");
        if (amount === 0) reject("Give an amount other than 0.", "amount");
        const { verb, amounts } = amount > 0 ? track.up : track.down;
        if (amounts && !amounts.some((one) => one.amount === Math.abs(amount))) {
          const allowed = amounts.map((one) => Math.sign(amount) * one.amount).join(", ");
          const instead = allowed ? `Use one of: ${allowed}.` : `There is nothing to ${verb.toLowerCase()}.`;
          reject(`${amount} is not allowed. ${instead}`, "amount");
        }
        const byHand = line(tableRules.edit, say`Marked by hand: ${track.label}.`);
        draft.explain(character ? about(character, byHand) : openly(byHand));
        track.change(draft, amount);
        if (draft.record.outcome.length === 0) reject(`There is nothing to ${verb.toLowerCase()}.`, "amount");
      },
    }),
  }),
}));
