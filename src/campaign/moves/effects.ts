import { adjustmentField } from "../../engine/actions/index.js";
import { findNamed, lookUp, once, parseDuration, reject, tableRules } from "../../engine/basics/index.js";
import type { Effect, Expiry, Move } from "../../engine/campaigns/index.js";
import { aboutEffect, line, say } from "../../engine/facts/index.js";
import { freeText, optional, repeatable, written } from "../../engine/fields/index.js";
import type { RuleSet } from "../../engine/ruleset.js";
import type { Draft } from "../draft.js";
import { nameField, noteField } from "../schemas.js";
import { lastingOf } from "../wording.js";
import { tableMove } from "./table-move.js";

type Lasting = (draft: Draft, bearers: readonly string[]) => Expiry[];

function parseLasting(typed: string): Lasting {
  const unit = typed.toLowerCase();
  if (unit === "scene" || unit === "session") return () => [{ at: `${unit}-end` }];
  if (unit === "forever") return () => [];
  const [, digits, counted] = /^([1-9]\d{0,3})? *(turn|round)s?$/.exec(unit) ?? [];
  const count = Number(digits ?? 1);
  if (counted === "round") return () => [{ at: "round-end", count }];
  if (counted === "turn") {
    return ({ clock }, [bearer, ...others]) =>
      bearer !== undefined && others.length === 0
        ? [{ at: "turn-end", of: bearer, count: count + Number(clock.turn === bearer) }]
        : reject(
            "Turns are those of the one character under the effect. For several, or none, count in rounds.",
            "lasts",
          );
  }
  const seconds = parseDuration(typed);
  return ({ clock }) => [{ at: "time", seconds: clock.seconds + seconds }];
}

const lasts = optional(
  written({
    label: "Lasts",
    help: 'How long from now: "2 turns", "3 rounds", scene, session, a span such as 24h, or forever.',
    placeholder: "TIME",
    examples: ["scene", "session", "2 turns", "3 rounds", "1h", "forever"],
    parse: parseLasting,
  }),
);

const effect = freeText({ label: "Effect", help: "Which effect." });

const usualSpans = ["1 round", "3 rounds", "scene", "session", "forever"];

/** Effects go by their names, unless several share one. */
const suggest: Move["suggest"] = (view) => {
  const listed = view.effects().filter(({ quiet }) => !quiet);
  const isAlone = (name: string): boolean => view.effects().filter((other) => other.name === name).length === 1;
  return { effect: listed.map(({ id, name }) => (isAlone(name) ? name : id)), lasts: usualSpans };
};

const darkness = { action: "add-effect", name: "Darkness", at: ["guard"], lasts: "scene" };

/** Of several effects with one name, the one that is on all of `under`. */
export function findEffect(effects: readonly Effect[], typed: unknown, under: readonly string[] = []): Effect {
  const onThem = effects.filter(({ on }) => under.every((id) => on.includes(id)));
  return findNamed("effect", lookUp(onThem, String(typed)) ? onThem : effects, typed, "effect");
}

const endEffect = tableMove({
  name: "End effect",
  prepares: true,
  summary: "Drops a spell or ends any other effect.",
  at: "Who is freed, if not everyone under it.",
  fields: { effect },
  suggest,
  examples: [{ about: "The lights come on", input: { effect: "darkness" }, after: [{ input: darkness }] }],
  run(draft, request): void {
    const freed = request.targets();
    const found = findEffect(
      draft.effects(),
      request.input.effect,
      freed.map(({ id }) => id),
    );
    const stranger = freed.find(({ id }) => !found.on.includes(id));
    if (stranger) reject(`${stranger.name} is not under ${found.name}.`, "at");
    found.quiet = undefined;
    if (freed.length === 0) draft.endEffect(found, "it is dropped");
    for (const character of freed) draft.liftEffect(found, character, "it is dropped");
  },
});

export const effectMoves = once(({ campaign: { modifiable } }: RuleSet) => {
  const penalty = `${Object.keys(modifiable)[0]}:-1`;
  const listed = Object.entries(modifiable).map(([id, what]) => `${id} (${what})`);
  const one = adjustmentField(modifiable);
  const modifiers = repeatable(
    {
      ...one,
      label: "Modifier",
      help: `A modifier for those under it, such as "${penalty}". It can go on: ${listed.join(", ")}.`,
    },
    { flag: "modifier", max: 20 },
  );
  const plain = (typed: readonly Effect["modifiers"][number][]): Effect["modifiers"] =>
    typed.map(({ on, amount }) => ({ on, amount }));

  const addEffect = tableMove({
    name: "Add effect",
    prepares: true,
    summary: "Starts an effect of the table's own, with modifiers that apply by themselves.",
    at: "Who is under it. Nobody, for an effect on the place.",
    fields: { name: nameField, lasts, modifiers, note: optional(noteField) },
    aim: () => ({ several: true }),
    suggest: () => ({ lasts: usualSpans }),
    examples: [
      {
        about: "A penalty for the scene",
        input: { name: "Darkness", at: ["mage"], lasts: "scene", modifiers: [penalty] },
      },
    ],
    run(draft, request): void {
      const { name, note, lasts, modifiers } = request.input;
      const under = request.targets();
      if (modifiers.length > 0 && under.length === 0) reject("Name who the modifiers apply to.", "at");
      const ends =
        lasts?.(
          draft,
          under.map(({ id }) => id),
        ) ?? [];
      const started = draft.startEffect({
        name,
        note,
        ends,
        on: under.map(({ id }) => id),
        modifiers: plain(modifiers),
      });
      draft.report(aboutEffect(started, say`${started} starts, ${lastingOf(draft, started)}.`));
    },
  });

  const editEffect = tableMove({
    name: "Edit effect",
    prepares: true,
    summary: "Gives an effect other modifiers, another end or a note.",
    fields: { effect, lasts, modifiers, note: optional(noteField) },
    suggest,
    examples: [
      { about: "Attach a modifier", input: { effect: "darkness", modifiers: [penalty] }, after: [{ input: darkness }] },
    ],
    run(draft, { input }): void {
      const found = findEffect(draft.effects(), input.effect);
      const { lasts, modifiers, note } = input;
      if (!lasts && !note && modifiers.length === 0) reject("Give a modifier, a note or how long it lasts.");
      if (lasts) draft.changeEffect(found, { ends: lasts(draft, found.on) });
      if (modifiers.length > 0) found.modifiers = plain(modifiers).filter(({ amount }) => amount !== 0);
      found.note = note ?? found.note;
      draft.explain(line(tableRules.edit, say`${found} is edited by hand.`));
      draft.report(aboutEffect(found, say`${found} goes on, ${lastingOf(draft, found)}.`));
    },
  });

  return { "add-effect": addEffect, "edit-effect": editEffect, "end-effect": endEffect };
});
