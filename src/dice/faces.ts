import { type Die, type Face, nameDice, type Pool } from "./pool.js";
import type { Random } from "./random.js";
import { AnswerError, plainMinus, quote } from "./typed.js";

export interface Reading<Tally> {
  readonly tally: Tally;
  /** One label for each die, then for each re-roll. Absent when a shorthand such as a total was typed. */
  readonly faces?: readonly string[];
}

/** Takes a face for each die in turn. Re-rolls of exploding faces queue up behind the other dice. */
function throwDice<Value, Tally>(
  pool: Pool<Value, Tally>,
  faceOf: (die: Die<Value>, index: number) => Face<Value>,
): Required<Reading<Tally>> {
  const queue = [...pool.dice];
  const faces: string[] = [];
  let tally = pool.empty;
  for (const [index, die] of queue.entries()) {
    const face = faceOf(die, index);
    faces.push(face.label);
    tally = pool.add(tally, face.value, die);
    if (pool.explodes?.(face.value)) queue.push(die);
  }
  return { tally, faces };
}

/** A roll as it fell before its pool changed. */
export interface EarlierRoll {
  readonly dice: readonly string[];
  /** Absent if only a total was typed. */
  readonly faces?: readonly string[];
  readonly text: string;
  readonly source: "typed" | "auto";
}

/** Hands out the earlier faces of each kind of die in turn, and nothing once they run out. */
export function facesKept(earlier?: EarlierRoll): (die: string) => string | undefined {
  const left = (earlier?.faces ?? []).map((face, index) => ({
    face,
    die: earlier?.dice[index] ?? earlier?.dice.at(-1),
  }));
  return (die) => {
    const index = left.findIndex((kept) => kept.die === die);
    return index < 0 ? undefined : left.splice(index, 1)[0]?.face;
  };
}

/** Rolls the pool, and writes the faces as `parseFaces` reads them. Dice that are still in it from `earlier` stay as they fell. */
export function makeFaces<Value, Tally>(
  pool: Pool<Value, Tally>,
  random: Random,
  earlier?: EarlierRoll,
): Pick<EarlierRoll, "text" | "source"> {
  if (earlier && String(earlier.dice) === String(pool.dice.map((die) => die.name)))
    return { text: earlier.text, source: earlier.source };
  const kept = facesKept(earlier);
  let source: EarlierRoll["source"] = "auto";
  const { faces } = throwDice(pool, (die) => {
    const label = kept(die.name);
    const face = die.faces.find((candidate) => candidate.label === label);
    if (face && earlier) source = earlier.source;
    return face ?? (die.faces[random(die.faces.length)] as Face<Value>);
  });
  return { text: faces.join(","), source };
}

/** As `makeFaces`, around the faces that a person has entered. Those are passed on unchecked, for `parseFaces` to read. */
export function fillFaces<Value, Tally>(
  pool: Pool<Value, Tally>,
  random: Random,
  entered: readonly (string | null)[],
  earlier?: EarlierRoll,
): string {
  const kept = facesKept(earlier);
  const { faces } = throwDice(pool, (die, index) => {
    const before = kept(die.name);
    return faceNamed(die, entered[index] ?? before ?? "") ?? (die.faces[random(die.faces.length)] as Face<Value>);
  });
  return [...faces.map((face, index) => entered[index] ?? face), ...entered.slice(faces.length)].join(",");
}

function faceNamed<Value>(die: Die<Value>, label: string): Face<Value> | undefined {
  return die.faces.find((face) => face.label === label || face.aliases?.includes(label));
}

function parseEachFace<Value, Tally>(pool: Pool<Value, Tally>, text: string): Reading<Tally> {
  const typed = text.split(/[\s,;]+|(?<=\d)\+(?=\d)/).filter(Boolean);
  const miscounted = (): AnswerError => {
    const rerolls = pool.explodes ? ", then one for each re-roll" : "";
    const count = typed.length === 1 ? "1 face" : `${typed.length} faces`;
    return new AnswerError(`${quote(text)} has ${count}. Give one for each die of ${nameDice(pool.dice)}${rerolls}.`);
  };
  const reading = throwDice(pool, (die, index) => {
    const label = typed[index];
    if (label === undefined) throw miscounted();
    const face = faceNamed(die, label);
    if (face) return face;
    const labels = [...new Set(die.faces.map((candidate) => candidate.label))];
    throw new AnswerError(`Die ${index + 1} (${die.name}) cannot show ${quote(label)}. It has ${labels.join(", ")}.`);
  });
  if (reading.faces.length < typed.length) throw miscounted();
  return reading;
}

/** Reads physical dice: a face for each die in order, or else the pool's own shorthand. */
export function parseFaces<Value, Tally>(pool: Pool<Value, Tally>, text: string): Reading<Tally> {
  const tidy = plainMinus(text.trim().toLowerCase());
  try {
    return parseEachFace(pool, tidy);
  } catch (error) {
    const tally = error instanceof AnswerError ? pool.shorthand?.(tidy) : undefined;
    if (tally === undefined) throw error;
    return { tally };
  }
}
