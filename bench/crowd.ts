/** What leaves a game's guard with something to heal. */
const harm: Record<string, object> = {
  genesys: { wounds: 3 },
  gurps: { injury: 3, fatigueLost: 3 },
  cortex: { stress: "d8" },
  fate: { physical: [1] },
  megaworld: { damage: 3 },
};

const threeDays = 3 * 86_400;

export interface Crowd {
  readonly characters: number;
  readonly effects: number;
  /** Whether each effect ends at its own second of the next three days, or at its own turn of the next four rounds. */
  readonly ending: "time" | "turn";
}

/** Fills the export of a new sample campaign with copies of its guard, of whom every tenth is hurt, and with effects. */
export function crowded(sample: string, { characters, effects, ending }: Crowd): string {
  const whole = JSON.parse(sample);
  const [{ events, command }] = whole.log;
  const present = events.filter(({ type }) => type === "character");
  const guard = present.find(({ id }) => id === "guard").to;
  const ids = present.map(({ id }) => id);
  for (let number = ids.length; number < characters; number++) {
    const id = `extra-${number}`;
    const status = { ...guard.status, ...(number % 10 === 0 && harm[command.ruleset]) };
    events.push({ type: "character", id, to: { ...guard, id, name: `Extra ${number}`, status } });
    ids.push(id);
  }
  const running = events.filter(({ type }) => type === "effect").length;
  for (let number = running; number < effects; number++) {
    const [id, of] = [`mark-${number}`, ids[number % ids.length]];
    const end =
      ending === "time"
        ? { at: "time", seconds: Math.floor(((number + 1) * threeDays) / (effects + 1)) }
        : { at: "turn-end", of, count: 1 + (Math.floor(number / ids.length) % 4) };
    events.push({ type: "effect", id, to: { id, name: `Mark ${number}`, on: [of], ends: [end], modifiers: [] } });
  }
  return JSON.stringify(whole);
}
