import type { ReactNode } from "react";
import { Redirect, useLocation } from "wouter";
import { type Field, isRecord } from "../../api/engine.js";
import { makeDocument, own, sheetKeys, spelled } from "../../api/table.js";
import { download } from "../files.js";
import { useActor } from "../play/use-command.js";
import { CharacterStatus } from "../table/character-card.js";
import { useCommands, useTable } from "../table/context.js";
import { Button, LinkButton } from "../ui/buttons.js";
import { inWords } from "../ui/chips.js";
import { Card, ListRow, Page } from "../ui/heading.js";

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
  const save = async (): Promise<void> => {
    // The parsers are loaded only when a file is written or read.
    const { sheetFileOf } = await import("../import/read-file.js");
    download(`${id}.yaml`, [sheetFileOf(ruleset, character)]);
  };
  const doTo = (action: string) => (): Promise<boolean> => begin({ action, at: id });
  return (
    <Page title={character.name}>
      <div className="chips screen-only">
        {rights.plays(id) && <Button look="primary" label="Play" onClick={() => [pickActor(id), navigate("/")]} />}
        {rights.plays(id) && <LinkButton label="Edit or advance" href={`/sheet/${id}/edit`} />}
        <Button label="Print" onClick={() => print()} />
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
        <Card title="Favorites">
          <ul className="effects">
            {Object.entries(favorites).map(([name, favorite]) => (
              <ListRow key={name} title={name} note={spelled(favorite)}>
                {rights.plays(id) && (
                  <Button look="quiet" label="Forget" aria-label={`Forget ${name}`} onClick={() => forget(name)} />
                )}
              </ListRow>
            ))}
          </ul>
        </Card>
      )}
      <div className="chips screen-only">
        <Button label="Save as YAML" onClick={save} />
        {rights.isGm && (
          <>
            {character.condition === "active" && <Button label="Knock out" onClick={doTo("knockout")} />}
            {character.condition !== "active" && <Button label="Revive" onClick={doTo("revive")} />}
            <Button look="danger" label="Remove from the campaign" onClick={doTo("remove-character")} />
          </>
        )}
      </div>
    </Page>
  );
}
