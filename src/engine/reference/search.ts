import { loosely } from "../../dice/typed.js";

/** Something that can be found: its own text, and the headings that it stands under. */
export interface Passage {
  readonly text: string;
  readonly headings: string;
}

const fillers = new Set(
  `a an the of to in on at for by with from and or as is are be it its i my me you do does can how what when who why
  work works happens if there about`.split(/\s+/),
);

/** Spellings that no ending accounts for. */
const respellings: Readonly<Record<string, string>> = {
  armour: "armor",
  defence: "defense",
  manoeuvre: "maneuver",
  kept: "keep",
  held: "hold",
  bound: "bind",
  foci: "focus",
  dying: "death",
};

/** What the five games, and the players who come from another of them, call the same thing. */
const synonyms = [
  ["keep up", "sustain", "upkeep", "concentrate"],
  ["banish", "dispel", "dismiss", "drive off"],
  ["banish spirit", "banish", "dispel"],
  ["summon", "conjure"],
  ["summon spirit", "conjure"],
  ["death", "dead", "killed"],
  ["counterspell", "counter", "spell defense"],
  ["unconscious", "knockout", "knocked out", "taken out", "out of action"],
  ["heal", "recover", "first aid", "treat"],
  ["initiative", "turn"],
  ["hp", "hit points"],
  ["fp", "fatigue"],
  ["crit", "critical"],
  ["fumble", "botch", "critical failure", "despair"],
];

/** Cuts "banishes", "banishing" and "banishment" alike to "banish". */
function stemOf(word: string): string {
  const plain = Object.hasOwn(respellings, word) ? (respellings[word] as string) : word;
  return plain
    .replace(/(?<=\p{L}{3})(ments?|ings?|ions?|ies|ied|es|ed|(?<![su])s|e|y)$/u, "")
    .replace(/(?<=..)(\p{L})\1$/u, "$1");
}

function wordsOf(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replace(/['’]s\b/g, "")
      .match(/\p{L}+|\d+/gu) ?? []
  );
}

/** The stems that matter in what was typed. */
function termsOf(typed: string): string[] {
  const words = wordsOf(typed);
  const telling = words.filter((word) => !fillers.has(word));
  return (telling.length > 0 ? telling : words).map(stemOf);
}

/** A term may be the start of a word, as it is while it is being typed. A number or a short word has to be whole. */
function finderIn(text: string): (term: string) => boolean {
  const stems = wordsOf(text).map(stemOf);
  return (term) => (/^\p{L}{4}/u.test(term) ? stems.some((stem) => stem.startsWith(term)) : stems.includes(term));
}

/** Whether a passage has all the terms of some wording. Its headings may supply some of them. */
function hasOne({ text, headings }: Passage, wordings: readonly string[][]): boolean {
  const [inText, inHeadings] = [finderIn(text), finderIn(headings)];
  return wordings.some((terms) => terms.some(inText) && terms.every((term) => inText(term) || inHeadings(term)));
}

/** The terms again, once for each other name of something in them. */
function rewordings(terms: readonly string[]): string[][] {
  return synonyms.flatMap((group) => {
    const named = group.map(termsOf).find((name) => name.every((term) => terms.includes(term)));
    return named ? group.map((other) => [...terms.filter((term) => !named.includes(term)), ...termsOf(other)]) : [];
  });
}

/** Ways to match what was typed, from the closest to the loosest. A search uses the first that finds anything. */
export function matchersFor(typed: string): ((passage: Passage) => boolean)[] {
  const [phrase, terms] = [loosely(typed), termsOf(typed)];
  // The word says nothing in "drain rules", though it does in "rule of 16".
  const subject = /\d/.test(typed) ? terms : terms.filter((term) => term !== stemOf("rule"));
  const wordings = [subject, ...rewordings(subject)];
  const isPhrase = /\p{L}{4}/u.test(phrase);
  return [
    (passage) => hasOne(passage, [subject]) || (isPhrase && loosely(passage.text).includes(phrase)),
    (passage) => hasOne(passage, wordings),
    ({ headings }) => hasOne({ text: headings, headings }, wordings),
  ];
}
