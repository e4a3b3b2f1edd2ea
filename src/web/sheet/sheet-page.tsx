import type { ReactNode } from "react";
import { Link, Redirect, useLocation } from "wouter";
import { type Field, isRecord } from "../../api/engine.js";
import { makeDocument, own, sheetKeys, spelled } from "../../api/table.js";
import { useActor } from "../play/use-command.js";
import { CharacterStatus } from "../table/character-card.js";
import { useCommands, useTable } from "../table/context.js";
import { inWords } from "../ui/chips.js";
import { PageHeading } from "../ui/heading.js";
import { DownloadSheet } from "./sheet-files.js";

function isSet(value: unknown): boolean {
  return value !== false && spelled(value) !== "none";
}

function Entry({ label, field, value }: { label: string; field?: Field; value: unknown }): ReactNode {
  const control = field?.control;
  const inner = (key: string): Field | undefined =>
    control?.kind === "group" ? control.fields[key] : control?.kind === "dictionary" ? control.value : undefined;
  return (
    <div className={isRecord(value) ? "compound" : undefined}>
      <dt>{label}</dt>
      <dd>
        {isRecord(value) ? (
          <dl className="entries">
            {Object.entries(value)
              .filter(([, one]) => control?.kind === "dictionary" || isSet(one))
              .map(([key, one]) => (
                <Entry
                  key={key}
                  label={control?.kind === "group" ? (inner(key)?.label ?? key) : inWords(key)}
                  field={inner(key)}
                  value={one}
                />
              ))}
          </dl>
        ) : (
          spelled(value)
        )}
      </dd>
    </div>
  );
}

export function SheetPage({ id }: { id: string }): ReactNode {
  const { ruleset, state, characters, rights } = useTable();
  const { begin } = useCommands();
  const [, navigate] = useLocation();
  const [, pickActor] = useActor();
  const character = own(state.characters, id);
  if (!character || !rights.knows(id)) return <Redirect to="/table" replace />;
  const { sheet, favorites = {} } = makeDocument(ruleset, character);
  const fields = ruleset.campaign.shapes.sheet;
  const forget = (name: string): Promise<boolean> => begin({ action: "edit-favorite", at: id, name });
  const action = (words: string, onClick: () => unknown, className?: string): ReactNode => (
    <button type="button" className={className} onClick={onClick}>
      {words}
    </button>
  );
  return (
    <main className="page">
      <PageHeading title={character.name} />
      <div className="chips screen-only">
        {rights.plays(id) && action("Play", () => [pickActor(id), navigate("/")], "primary")}
        {rights.plays(id) && (
          <Link className="button" href={`/sheet/${id}/edit`}>
            Edit or advance
          </Link>
        )}
        {action("Print", () => print())}
      </div>
      <section className="card stack" aria-label="Status">
        <CharacterStatus id={id} />
        <p className="muted">{characters.find((one) => one.id === id)?.details.join(" ")}</p>
      </section>
      <dl className="card entries">
        {sheetKeys(ruleset, character)
          .filter((key) => isSet(sheet[key]))
          .map((key) => (
            <Entry key={key} label={fields[key]?.label ?? key} field={fields[key]} value={sheet[key]} />
          ))}
      </dl>
      {Object.keys(favorites).length > 0 && (
        <section className="card stack">
          <h2>Favorites</h2>
          <ul className="effects">
            {Object.entries(favorites).map(([name, favorite]) => (
              <li key={name}>
                <span>
                  <b>{name}</b>
                  <small>{spelled(favorite)}</small>
                </span>
                {rights.plays(id) && (
                  <button type="button" className="quiet" aria-label={`Forget ${name}`} onClick={() => forget(name)}>
                    Forget
                  </button>
                )}
              </li>
            ))}
          </ul>
        </section>
      )}
      <div className="chips screen-only">
        <DownloadSheet id={id} />
        {rights.isGm && (
          <>
            {character.condition === "active" && action("Knock out", () => begin({ action: "knockout", at: id }))}
            {character.condition !== "active" && action("Revive", () => begin({ action: "revive", at: id }))}
            {action("Remove from the campaign", () => begin({ action: "remove-character", at: id }), "danger")}
          </>
        )}
      </div>
    </main>
  );
}
