// Sitting down, and picking a character.
import { type Character, cutTo, findNamed, reject } from "../../api/engine.js";
import { isOpen } from "../../api/table.js";
import { type Message, menu, tagOf } from "../messages/controls.js";
import { forbid, type Visit } from "../table/visit.js";
import { atTable, byName, type Controls, type SlashCommand, said, suggesting } from "./command.js";

const longestName = 40;

async function seated(visit: Visit): Promise<Visit> {
  const { table, seat, call } = visit;
  if (visit.isSeated) return visit;
  if (!table.admits()) forbid("The GM is letting nobody else in.");
  const name = [...cutTo(longestName, call.user.name.trim())];
  while (name.join("").length > longestName) name.pop();
  await table.hosted.join({ id: seat, name: name.join("").trim() || "Player" });
  return visit.again();
}

/** This person's own, and the open ones that nobody plays. */
function available(visit: Visit): Character[] {
  const { ruleset, view, characters, played } = visit;
  const isFree = ({ id }: Character): boolean => visit.playerOf(id) === undefined && isOpen(ruleset, view.state, id);
  return characters.filter((one) => played.includes(one) || isFree(one));
}

async function play(visitor: Visit, { id, name }: Character): Promise<Message> {
  const visit = await seated(visitor);
  const { table, seat } = visit;
  if (!visit.played.some((one) => one.id === id))
    await visit.order({ type: "play", id: visit.orderId, character: id, seat });
  await table.update(({ picked }) => ({ picked: { ...picked, [seat]: id } }));
  return said(`You play ${name}. Try /cast, /favorite or /sheet.`);
}

async function offer(visitor: Visit, page?: string): Promise<Message> {
  const visit = await seated(visitor);
  const choices = available(visit).map(({ id, name }) => ({ label: name, value: id }));
  if (choices.length === 0) return said("You have a seat, and no character is free. Ask the GM to give you one.");
  const rows = menu({ id: ["play"], prompt: "Character", choices, page, pageId: (to) => ["characters", to] });
  return { content: "Who do you play?", rows };
}

export const seatCommands: SlashCommand[] = [
  {
    name: "play",
    description: "Takes a seat at this table, and picks your character",
    options: [
      { name: "character", description: "Whom you play", suggest: suggesting((visit) => byName(available(visit))) },
    ],
    run: atTable((visit) => {
      const { character } = visit.call.options;
      return character ? play(visit, findNamed("character", visit.characters, character)) : offer(visit);
    }),
  },
  {
    name: "my-dice",
    description: "Sets whether someone else's cast or a fight's initiative waits for you to roll",
    options: [
      { name: "wait", description: "If false, the table rolls for you at once", isToggle: true, isRequired: true },
    ],
    run: atTable(async (visit) => {
      const asked = visit.call.options.wait === "true";
      await visit.order({ type: "edit-seat", seat: visit.seat, asked });
      return said(asked ? "The table will wait for your dice." : "The table will roll for you at once.");
    }),
  },
  {
    name: "leave",
    description: "Gives up your seat. Your characters stay",
    run: atTable(async (visit) => {
      await visit.order({ type: "remove-seat", seat: visit.seat });
      return said("You have left the table.");
    }),
  },
];

export const seatControls: Controls = {
  characters: atTable((visit) => offer(visit, visit.call.args[0])),
  play: atTable((visit) => {
    const character = visit.characters.find(({ id }) => tagOf(id) === visit.call.values[0]);
    return play(visit, character ?? reject("That character has left the table."));
  }),
};
