import { once, reject } from "../../engine/basics/index.js";
import type { Character } from "../../engine/campaigns/index.js";
import { joined, mention, openly, type Phrase, say } from "../../engine/facts/index.js";
import { forOneRoll, freeText, integer, optional, toggle, withDefault } from "../../engine/fields/index.js";
import type { RuleSet } from "../../engine/ruleset.js";
import { endTurn, stopTurns, turnOf } from "../clock.js";
import type { Draft } from "../draft.js";
import { joinFight, rankFighters } from "../fight.js";
import { beginTurn, dueNext, finishRound, settleRound, slotOf } from "../turns.js";
import { tableMove } from "./table-move.js";

function listed(characters: readonly Character[]): Phrase {
  return joined(characters.map(mention), ", ");
}

function begin(draft: Draft, chosen?: Character): void {
  if (!beginTurn(draft, chosen))
    reject("Nobody in the turn order can take a turn. Add or reveal a character, or set the order.");
}

/** Leaves the next turn to be claimed, unless only one could claim it. */
function leaveOpen(draft: Draft): void {
  settleRound(draft);
  const able = dueNext(draft.ruleset, draft);
  if (able.length > 1) draft.report(openly(say`Round ${draft.clock.round}: pick who goes next, from ${listed(able)}.`));
  else begin(draft);
}

const turn = forOneRoll(
  optional(
    freeText({
      label: "Turn",
      help: "The turn that is meant, as SESSION/SCENE/ROUND/CHARACTER. Once it has passed, the command is refused.",
    }),
  ),
);

const open = forOneRoll(
  toggle({
    label: "Leave it open",
    help: "Where several could take the next turn, leaves it for one of them to claim.",
  }),
);

/** Two people who end one turn at the same moment must not end two. */
function closeTurn(draft: Draft, meant: string | undefined): void {
  if (meant !== undefined && meant !== turnOf(draft.clock)) reject("That turn is over already.");
  endTurn(draft);
}

const nextTurn = tableMove({
  name: "Next turn",
  summary: "Ends this turn and starts the next, passing over the fallen. The first one starts round 1.",
  at: "Whose turn it is, if not the next in order. One who has acted starts a new round.",
  fields: { turn, open },
  examples: [
    { about: "The next in order", input: {} },
    { about: "The mage goes now", input: { at: ["mage"] } },
  ],
  run(draft, request): void {
    const chosen = request.targets().length > 0 ? request.target() : undefined;
    closeTurn(draft, request.input.turn);
    if (!chosen && request.input.open) leaveOpen(draft);
    else begin(draft, chosen);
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
    closeTurn(draft, input.turn);
    for (let left = input.rounds; left > 0; left--) finishRound(draft);
    begin(draft);
  },
});

const turnOrder = tableMove({
  name: "Turn order",
  summary: "Sets who takes turns in this scene, and in what order.",
  at: "Each character, first to last.",
  aim: () => ({ several: true }),
  fields: {},
  examples: [{ about: "The mage, then the guard", input: { at: ["mage", "guard"] } }],
  run(draft, request): void {
    const characters = request.targets();
    if (characters.length === 0) reject("Name each character, first to last.", "at");
    Object.assign(draft.state.clock, { order: characters.map(({ id }) => id), ranks: undefined });
    draft.report(openly(say`The order is ${listed(characters)}.`));
  },
});

const fightStarts = { input: { action: "start-fight", at: ["mage"] } };

const endFight = tableMove({
  name: "End fight",
  summary: "Stops the taking of turns. The scene goes on.",
  fields: {},
  examples: [{ about: "The last of them runs", input: {}, after: [fightStarts] }],
  run(draft): void {
    if (draft.clock.round === 0) reject("Nobody is taking turns.");
    draft.report(openly("The fight is over."));
    stopTurns(draft);
    draft.ruleset.campaign.onFightEnd?.(draft);
  },
});

export interface FightStarted {
  /** The ids of the characters, as initiative ranks them. */
  readonly order: readonly string[];
  /** In a game where anyone of a side can take its slots. */
  readonly slots?: readonly ("party" | "foe")[];
}

export const turnMoves = once(({ campaign: { initiative } }: RuleSet) => {
  // A game's own fields are added to the type of its commands.
  const asked = {
    fields: initiative.fields as Record<never, never>,
    ...(initiative.dice && { rolls: { "initiative-ID": `For the character with that id: ${initiative.dice}` } }),
  };

  const startFight = tableMove({
    name: "Start fight",
    summary: "Rolls or ranks initiative by the game's rule, and starts the first turn.",
    at: "Who fights, if not everyone who is in action and not hidden.",
    aim: () => ({ several: true }),
    ...asked,
    fields: { ...asked.fields, open },
    examples: [{ about: "Everyone draws", input: {} }],
    run(draft, request): FightStarted {
      const named = request.targets();
      const present = draft.characters().filter(({ condition, shown }) => condition === "active" && shown !== "hidden");
      endTurn(draft);
      const ranked = rankFighters(draft, named.length > 0 ? named : present, request.input);
      if (ranked.length === 0) reject("Nobody is here to fight. Add or reveal a character.");
      const slots = initiative.turns === "by-slots" ? ranked.map((one) => slotOf(draft, one)) : undefined;
      if (initiative.turns !== "by-choice") draft.report(openly(say`Initiative: ${listed(ranked)}.`));
      Object.assign(draft.state.clock, { round: 0, acted: [] });
      if (request.input.open) leaveOpen(draft);
      else begin(draft);
      return { order: ranked.map(({ id }) => id), ...(slots && { slots }) };
    },
  });

  const join = tableMove({
    name: "Join fight",
    summary: "Gives those who were not in the fight their places in it.",
    at: "Each who joins.",
    aim: () => ({ several: true }),
    ...asked,
    examples: [{ about: "The guard comes running", input: { at: ["guard"] }, after: [fightStarts] }],
    run(draft, request): void {
      if (!draft.clock.ranks) reject("There is no fight to join. Start one.");
      for (const newcomer of request.targets().length > 0 ? request.targets() : [request.target()]) {
        if (draft.clock.order.includes(newcomer.id)) reject(`${newcomer.name} is in the fight already.`, "at");
        joinFight(draft, newcomer, request.input);
      }
    },
  });

  return {
    "start-fight": startFight,
    "join-fight": join,
    "end-fight": endFight,
    "next-turn": nextTurn,
    "next-round": nextRound,
    "turn-order": turnOrder,
  };
});
