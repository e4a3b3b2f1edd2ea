import type { ReactNode } from "react";
import type { CampaignState, Fields, RuleSet } from "../../api/engine.js";
import { type Entries, own, schemasOf, spelled } from "../../api/table.js";
import { useDraft } from "../storage.js";
import { useTable } from "../table/context.js";
import { Disclosure } from "../ui/disclosure.js";
import { FieldControls, fieldsWhere } from "../ui/field-control.js";

/** A player's guesses at the GM's numbers. They never leave the device. */
export interface Guessed {
  readonly sheets?: Readonly<Record<string, Entries>>;
  readonly scene?: Entries;
}

export function withGuesses(ruleset: RuleSet, state: CampaignState, { sheets = {}, scene }: Guessed): CampaignState {
  const schemas = schemasOf(ruleset);
  const characters = Object.values(state.characters).map((one) => {
    const guess = one.shown === "open" ? undefined : own(sheets, one.id);
    const guessed = (part: "sheet" | "status"): unknown => {
      const entries = Object.entries(guess ?? {}).filter(([key]) => key in ruleset.campaign.shapes[part]);
      return (guess && schemas[part].safeParse({ ...one[part], ...Object.fromEntries(entries) }).data) ?? one[part];
    };
    return [one.id, { ...one, sheet: guessed("sheet"), status: guessed("status") }];
  });
  const surroundings = schemas.scene.safeParse({ ...state.scene, ...scene }).data ?? state.scene;
  return { ...state, characters: Object.fromEntries(characters), scene: surroundings };
}

interface GuessProps {
  readonly subject: string;
  readonly fields: Fields;
  readonly values: Entries;
  onChange(patch: Entries): void;
}

function Guess({ subject, fields, values, onChange }: GuessProps): ReactNode {
  const shown = Object.entries(fields).filter(([key]) => values[key] !== undefined && typeof values[key] !== "object");
  const note = shown.map(([key, { label }]) => `${label} ${spelled(values[key])}`).join(", ");
  if (Object.keys(fields).length === 0) return null;
  return (
    <Disclosure summary={`Your guess at ${subject}`} note={note}>
      <small>Only the odds on this device use it. The roll uses the GM's numbers.</small>
      <FieldControls fields={fields} values={values} onChange={onChange} />
    </Disclosure>
  );
}

/** The hidden numbers that the odds rest on, for a player to guess at. */
export function Guesses({ characters }: { characters: readonly string[] }): ReactNode {
  const { name, ruleset, state, rights } = useTable();
  const [guessed = {}, setGuessed] = useDraft<Guessed>(`${name}/guesses`);
  const { shapes, secrets } = ruleset.campaign;
  const { sheet = [], status = [], scene = [] } = secrets?.guesses ?? {};
  const unknown = characters.flatMap((id) => (rights.knows(id) ? [] : (own(state.characters, id) ?? [])));
  const guessAt = (id: string, patch: Entries): boolean =>
    setGuessed({ ...guessed, sheets: { ...guessed.sheets, [id]: { ...guessed.sheets?.[id], ...patch } } });
  return (
    <>
      {unknown.map((character) => (
        <Guess
          key={character.id}
          subject={character.name}
          fields={{
            ...fieldsWhere(shapes.sheet, (key) => sheet.includes(key) && character.sheet[key] !== undefined),
            ...fieldsWhere(shapes.status, (key) => status.includes(key)),
          }}
          values={{ ...character.sheet, ...character.status }}
          onChange={(patch) => guessAt(character.id, patch)}
        />
      ))}
      <Guess
        subject="the scene"
        fields={fieldsWhere(shapes.scene, (key) => scene.includes(key))}
        values={state.scene}
        onChange={(patch) => setGuessed({ ...guessed, scene: { ...guessed.scene, ...patch } })}
      />
    </>
  );
}
