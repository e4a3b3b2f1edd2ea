import { hour, makeDuration, parseDuration } from "../../engine/basics/index.js";
import { openly } from "../../engine/facts/index.js";
import { toggle, written } from "../../engine/fields/index.js";
import { elapse, endScene, endSession, stopTurns } from "../clock.js";
import { runningScene } from "../scenes.js";
import { leaveScene } from "../staging.js";
import { tableMove } from "./table-move.js";

const nextScene = tableMove({
  name: "Next scene",
  summary: "Ends the scene or encounter. A prepared one is left, with its foes, bystanders and wards.",
  fields: {},
  examples: [{ about: "The fight is over", input: {} }],
  run(draft): void {
    draft.report(openly(`${runningScene(draft.state)?.name ?? `Scene ${draft.clock.scene}`} ends.`));
    endScene(draft);
    leaveScene(draft);
  },
});

const nextSession = tableMove({
  name: "Next session",
  summary: "Ends the game session, and its last scene.",
  fields: {},
  examples: [{ about: "See you next week", input: {} }],
  run(draft): void {
    draft.report(openly(`Session ${draft.clock.session} ends.`));
    endSession(draft);
  },
});

const passTime = tableMove({
  name: "Time passes",
  summary: "Moves the clock. It stops the taking of turns, and an hour or more ends the scene.",
  at: "Who rests, if not everyone.",
  fields: {
    span: written({
      label: "Span",
      help: "How long, such as 10min, 8h or 2days.",
      placeholder: "TIME",
      examples: ["10 min", "1h", "8h", "2 days"],
      parse: parseDuration,
    }),
    rest: toggle({ label: "Rest", help: "The time is spent resting or asleep." }),
  },
  examples: [
    { about: "A short wait", input: { span: "10min" } },
    { about: "A night's sleep", input: { span: "8h", rest: true } },
  ],
  run(draft, request): void {
    const { span, rest } = request.input;
    const named = rest ? request.targets() : [];
    const resting = rest && named.length === 0 ? draft.characters() : named;
    draft.report(openly(`Time passes: ${makeDuration(span)}${rest ? " of rest" : ""}.`));
    if (span >= hour) endScene(draft, true);
    else stopTurns(draft);
    elapse(draft, span, resting);
  },
});

export const timeMoves = {
  "next-scene": nextScene,
  "next-session": nextSession,
  "pass-time": passTime,
};
