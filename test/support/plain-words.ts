import { campaignActionsOf } from "../../src/campaign/moves/index.js";

const shapes = {
  "a key": /\b[a-z]+[A-Z][a-z]+\w*/g,
  "a dotted path": /\b[a-z]{3,}\.(?!json|yaml|com|online|blogspot|faterpg|org)[a-z]{3,}\b/g,
  "a flag": /(?<!\w)--[a-z][\w-]*/g,
  "a modifier's notation": /\b[a-z-]+:[+-]?\d+/g,
  "a numbered id": /\b[a-z]{3,}-\d+\b/g,
  "a quoted id": /(?<!such) as "[a-z0-9-]+"/g,
  "a value of the program's": /undefined|NaN|\[object|\bnull\b|Infinity/g,
  "a validator's message": /Invalid input|expected (string|number|object)|This is needed|Choose from:/g,
  "needless precision": /\d\.\d{3,}|\d{3}\.\d+/g,
};

/** Ids that are good English too. */
const english = new Set([
  "all-out",
  "low-tech",
  "high-tech",
  "see-through",
  "sight-based",
  "dual-natured",
  "auto-fire",
  "full-auto",
  "non-lethal",
  "shape-shift",
]);

function idsIn({ control }) {
  if (control.kind === "choice") return control.options.map(({ id }) => id);
  const inner = [control.item, control.key, control.value, ...Object.values(control.fields ?? {})];
  return inner.filter(Boolean).flatMap(idsIn);
}

/** Gives a function that lists the ids, keys and engine words in a text of one game's. */
export function engineWordsIn(ruleset) {
  const { shapes: stored, sample } = ruleset.campaign;
  const offers = campaignActionsOf(ruleset);
  const fields = [stored.sheet, stored.status, stored.scene, ...offers.map((offer) => offer.fields)];
  const ids = [
    ...[...offers, ...ruleset.switches, ...sample.characters].map(({ id }) => id),
    ...fields.flatMap(Object.values).flatMap(idsIn),
  ].filter((id) => /^[a-z]+(-[a-z]+)+$/.test(id) && !english.has(id));
  const patterns = Object.entries({
    ...shapes,
    "an id": new RegExp(`(?<![\\w-])(${[...new Set(ids)].join("|")})(?![\\w-])`, "g"),
  });
  return (text) =>
    patterns.flatMap(([what, pattern]) =>
      [...text.matchAll(pattern)].map(
        ({ index, 0: found }) => `${what}, ${found}: …${text.slice(Math.max(0, index - 30), index + 50)}…`,
      ),
    );
}
