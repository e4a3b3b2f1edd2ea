import { AnswerError, copies, type Die, type Pool, quote, sumOf } from "../../../dice/index.js";

const fateDie: Die<number> = {
  name: "dF",
  faces: [
    { label: "-", aliases: ["-1"], value: -1 },
    { label: "0", value: 0 },
    { label: "+", aliases: ["1", "+1"], value: 1 },
  ],
};

const summed = sumOf(copies(4, fateDie));

export const bestRoll = summed.dice.length;

/** Faces without commas are tried before a total, because "+000" is both and means +1. */
function readShorthand(text: string): number | undefined {
  const values = [...text].flatMap((typed) => fateDie.faces.find(({ label }) => label === typed)?.value ?? []);
  if (values.length !== text.length || /^[+-]?0$/.test(text)) return summed.shorthand?.(text);
  if (values.length === summed.dice.length) return values.reduce((sum, value) => sum + value);
  throw new AnswerError(`${quote(text)} is not four faces. Give all four, as in "+0--", or their total.`);
}

export const fateDice: Pool<number, number> = { ...summed, shorthand: readShorthand };
