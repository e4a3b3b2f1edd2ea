import fc from "fast-check";
import { expect, test } from "vitest";
import { decide } from "../../src/campaign/decide.js";
import { autoAnswer } from "../../src/dice/play.js";
import { seededRandom } from "../../src/dice/random.js";
import { unlessRefused } from "../../src/engine/basics/errors.js";
import { tellingsOf } from "../../src/engine/facts/facts.js";
import { commandRuns, recast } from "./campaign-properties.js";
import { sampleCampaign } from "./campaigns.js";

/** Every phrase of a command that could reach a player. */
function phrasesOf({ attempt, working, outcome }) {
  const told = (sentence) => tellingsOf(sentence).map(({ text }) => text);
  const ofEntry = (entry) =>
    entry.kind === "note"
      ? [...told(entry), ...(entry.told ? (entry.modifiers ?? []).map(({ source }) => source) : [])]
      : [entry.label, ...(entry.options ?? []).map(({ label }) => label)];
  return [...told(attempt), ...working.flatMap(ofEntry), ...outcome.flatMap(told)];
}

/** What is pasted into a sentence as text cannot be kept from anyone. */
export function describeFacts(ruleset) {
  test(`${ruleset.id}: over generated play, facts mention characters and effects by id`, async () => {
    const pasted = new Set();
    let played = 0;
    for (const steps of fc.sample(commandRuns(ruleset), { seed: 2026, numRuns: 30 })) {
      let state = structuredClone(await (await sampleCampaign(ruleset)).state());
      // Some rules word things otherwise once somebody is played.
      if (steps[0].seed % 2) state.characters.mage.player = "ana";
      for (const { commands, seed } of steps) {
        const random = seededRandom(seed);
        const unasked = (pending) => {
          if (pending.kind === "roll") return autoAnswer(pending, random);
          const options = pending.choice.options();
          return { kind: "choice", id: pending.choice.id, text: options[random(options.length)].id, source: "typed" };
        };
        for (const written of commands) {
          const marked = structuredClone(state);
          for (const one of [...Object.values(marked.characters), ...Object.values(marked.effects)]) one.name += "§";
          const command = recast(written, state, random);
          const { facts } = unlessRefused(() => decide(ruleset, marked, command, [], { unasked })) ?? {};
          for (const phrase of facts ? phrasesOf(facts) : []) {
            const text = [phrase].flat().map((part) => (typeof part === "string" ? part : "…"));
            if (/§|\[object/.test(text.join(""))) pasted.add(`${command.action}: ${text.join("")}`);
          }
          played += Number(facts !== undefined);
          state = unlessRefused(() => decide(ruleset, state, command, [], { unasked }))?.state ?? state;
        }
      }
    }
    expect([...pasted]).toEqual([]);
    expect(played).toBeGreaterThan(300);
  });
}
