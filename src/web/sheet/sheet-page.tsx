import { X } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Redirect, useLocation } from "wouter";
import { belongings, blockCatalogOf, type Character, gearCatalogsOf } from "../../api/engine.js";
import { own, reusable } from "../../api/table.js";
import { download } from "../files.js";
import { enemiesOf, useActor } from "../play/use-command.js";
import { useDraft } from "../storage.js";
import { CharacterStatus } from "../table/character-card.js";
import { useCommands, useTable } from "../table/context.js";
import { TrackButton } from "../table/track-button.js";
import { Button, IconButton, LinkButton } from "../ui/buttons.js";
import { Chip, Chips } from "../ui/chips.js";
import { Gauges } from "../ui/gauges.js";
import { Card, Page } from "../ui/heading.js";
import { PlainSheet } from "./plain-sheet.js";
import { Listing, RollerContext, Rolls } from "./rolls.js";

type Props = { readonly character: Character };

function FavoriteRolls({ character: { id, favorites } }: Props): ReactNode {
  const { ruleset, rights } = useTable();
  const { begin } = useCommands();
  const forget = (name: string): ReactNode => (
    <IconButton
      icon={X}
      look="quiet"
      label={`Forget ${name}`}
      onClick={() => begin({ action: "edit-favorite", at: id, name })}
    />
  );
  const rolls = Object.entries(favorites).map(([name, favorite]) => ({
    name,
    command: reusable(ruleset, favorite),
    extra: rights.plays(id) && forget(name),
  }));
  return <Rolls title="Favorites" rolls={rolls} />;
}

function Belongings({ character: { id, sheet } }: Props): ReactNode {
  const fields = useTable().ruleset.campaign.shapes.sheet;
  const money = { id: "money", label: "Money", value: Number(sheet.money ?? 0) };
  return (
    <>
      {(["gear", "cyberware"] as const)
        .filter((key) => fields[key] === belongings[key])
        .map((key) => (
          <Listing
            key={key}
            title={belongings[key].label}
            items={[sheet[key] ?? []].flat().map((name) => ({ name: String(name) }))}
          />
        ))}
      {"money" in fields && (
        <div className="card">
          <Gauges gauges={[money]} control={(track) => <TrackButton of={id} track={track} />} />
        </div>
      )}
      {typeof sheet.notes === "string" && (
        <Card title="Notes">
          <p className="written">{sheet.notes}</p>
        </Card>
      )}
    </>
  );
}

function Upkeep({ character }: Props): ReactNode {
  const { ruleset, rights } = useTable();
  const { begin } = useCommands();
  const { id, condition } = character;
  const save = async (): Promise<void> => {
    // The parsers are loaded only when a file is written or read.
    const { sheetFileOf } = await import("../import/read-file.js");
    download(`${id}.yaml`, [sheetFileOf(ruleset, character)]);
  };
  const doTo = (action: string) => (): Promise<boolean> => begin({ action, at: id });
  return (
    <div className="chips screen-only">
      <Button label="Save as YAML" onClick={save} />
      {rights.isGm && (
        <>
          <Button label="Duplicate" onClick={doTo("add-character")} />
          {blockCatalogOf(ruleset) && <Button label="Save as a stat block" onClick={doTo("save-block")} />}
          {condition === "active" && <Button label="Knock out" onClick={doTo("knockout")} />}
          {condition !== "active" && <Button label="Revive" onClick={doTo("revive")} />}
          <Button look="danger" label="Remove from the campaign" onClick={doTo("remove-character")} />
        </>
      )}
    </div>
  );
}

export function SheetPage({ id }: { id: string }): ReactNode {
  const table = useTable();
  const { name, ruleset, screen, state, characters, rights } = table;
  const [, navigate] = useLocation();
  const [, pickActor] = useActor();
  const [picked, setTarget] = useState<string>();
  const [typed = false, setTyped] = useDraft<boolean>(`${name}/own-dice`);
  const enemies = enemiesOf(table, id).filter(({ condition }) => condition === "active");
  const target = (enemies.find((one) => one.id === picked) ?? enemies[0])?.id;
  const roller = useMemo(() => ({ id, target, typed }), [id, target, typed]);
  const character = own(state.characters, id);
  if (!character || !rights.knows(id)) return <Redirect to="/table" replace />;
  const Sheet = screen.Sheet ?? PlainSheet;
  return (
    <Page title={character.name} layout="wide">
      <div className="chips scroll screen-only">
        {rights.plays(id) && (
          <>
            <Button look="primary" label="Play" onClick={() => [pickActor(id), navigate("/")]} />
            <LinkButton label="Edit or advance" href={`/sheet/${id}/edit`} />
            {gearCatalogsOf(ruleset).length > 0 && <LinkButton label="Equip" href={`/sheet/${id}/gear`} />}
          </>
        )}
        <Button label="Print" onClick={() => print()} />
      </div>
      <RollerContext value={roller}>
        <div className="sheet">
          <section className="card stack" aria-label="Status">
            <CharacterStatus id={id} />
            <p className="muted">{characters.find((one) => one.id === id)?.details.join(" ")}</p>
            {rights.plays(id) && (
              <div className="screen-only">
                <Chips label="Rolls from this sheet" scroll>
                  <Chip pressed={typed} onPress={() => setTyped(!typed)}>
                    With my dice
                  </Chip>
                  {enemies.map((enemy) => (
                    <Chip key={enemy.id} pressed={enemy.id === target} onPress={() => setTarget(enemy.id)}>
                      at {enemy.name}
                    </Chip>
                  ))}
                </Chips>
              </div>
            )}
          </section>
          <FavoriteRolls character={character} />
          <Sheet character={character} />
          <Belongings character={character} />
        </div>
      </RollerContext>
      <Upkeep character={character} />
    </Page>
  );
}
