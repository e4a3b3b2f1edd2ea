import { hour, makeDuration, parseDuration, reject } from "../../engine/basics/index.js";
import type { Character } from "../../engine/campaigns/index.js";
import { joined, mention, openly, say } from "../../engine/facts/index.js";
import { forOneRoll, freeText, integer, optional, toggle, withDefault, written } from "../../engine/fields/index.js";
import { elapse, endScene, endSession, endTurn, startTurn, stopTurns, turnOf, turnRound, waiting } from "../clock.js";
import type { Draft } from "../draft.js";
import { tableMove } from "./table-move.js";

function begin(draft: Draft, character: Character | undefined): void {
  if (!character) reject("Nobody in the turn order can take a turn. Add or reveal a character, or set the order.");
  draft.report(openly(say`Round ${draft.clock.round}: ${character}'s turn.`));
  startTurn(draft, character);
}

const turn = forOneRoll(
  optional(
    freeText({
      label: "Turn",
      help: "The turn that is meant, as SESSION/SCENE/ROUND/CHARACTER. Once it has passed, the command is refused.",
    }),
  ),
);

/** Two people who end one turn at the same moment must not end two. */
function checkTurn({ clock }: Draft, meant: string | undefined): void {
  if (meant !== undefined && meant !== turnOf(clock)) reject("That turn is over already.");
}

const nextTurn = tableMove({
  name: "Next turn",
  summary: "Ends this turn and starts the next. The first one starts round 1.",
  at: "Whose turn it is, if not the next in order.",
  fields: { turn },
  examples: [
    { about: "The next in order", input: {} },
    { about: "The mage goes now", input: { at: ["mage"] } },
  ],
  run(draft, request): void {
    checkTurn(draft, request.input.turn);
    const { clock } = draft.state;
    const chosen = request.targets().length > 0 ? request.target() : undefined;
    endTurn(draft);
    const roundIsOver = chosen ? clock.acted.includes(chosen.id) : waiting(draft).length === 0;
    if (clock.round === 0 || roundIsOver) turnRound(draft);
    const next = draft.character(chosen?.id) ?? waiting(draft)[0];
    if (next && !clock.order.includes(next.id)) clock.order.push(next.id);
    begin(draft, next);
  },
});

const nextRound = tableMove({
  name: "Next round",
  summary: "Passes the turns left in this round, and starts the first of the next.",
  fields: {
    rounds: withDefault(integer({ label: "Rounds", help: "How many rounds pass.", min: 1, max: 60 }), 1),
    turn,
  },
  examples: [{ about: "Three rounds on", input: { rounds: 3 } }],
  run(draft, { input }): void {
    checkTurn(draft, input.turn);
    for (let left = input.rounds; left > 0; left--) {
      endTurn(draft);
      for (let [next] = waiting(draft); next && draft.clock.round > 0; [next] = waiting(draft)) {
        startTurn(draft, next);
        endTurn(draft);
      }
      turnRound(draft);
    }
    begin(draft, waiting(draft)[0]);
  },
});

const turnOrder = tableMove({
  name: "Turn order",
  summary: "Sets who takes turns in this scene, and in what order.",
  at: "Each character, first to last.",
  fields: {},
  examples: [{ about: "The mage, then the guard", input: { at: ["mage", "guard"] } }],
  run(draft, request): void {
    const characters = request.targets();
    if (characters.length === 0) reject("Name each character, first to last.", "at");
    draft.state.clock.order = characters.map(({ id }) => id);
    draft.report(openly(say`The order is ${joined(characters.map(mention), ", ")}.`));
  },
});

const nextScene = tableMove({
  name: "Next scene",
  summary: "Ends the scene or encounter.",
  fields: {},
  examples: [{ about: "The fight is over", input: {} }],
  run(draft): void {
    draft.report(openly(`Scene ${draft.clock.scene} ends.`));
    endScene(draft);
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
  "next-turn": nextTurn,
  "next-round": nextRound,
  "turn-order": turnOrder,
  "next-scene": nextScene,
  "next-session": nextSession,
  "pass-time": passTime,
};
