import type { ReactNode } from "react";
import { Redirect } from "wouter";
import { gearCatalogsOf } from "../../api/engine.js";
import { own, packsOf } from "../../api/table.js";
import { useCommands, useTable } from "../table/context.js";
import { Button, LinkButton } from "../ui/buttons.js";
import { Page } from "../ui/heading.js";

/** A tap on a weapon or armor puts it on the sheet. */
export function GearPage({ id }: { id: string }): ReactNode {
  const { ruleset, state, rights } = useTable();
  const { begin } = useCommands();
  const character = own(state.characters, id);
  if (!character || !rights.plays(id)) return <Redirect to="/table" replace />;
  return (
    <Page title={`Equip ${character.name}`} layout="wide">
      {gearCatalogsOf(ruleset).map((catalog) => (
        <fieldset key={catalog.key} className="stock">
          <legend>{catalog.label}</legend>
          {catalog.under(packsOf(state)).map((gear) => (
            <Button
              key={gear.id}
              label={gear.name}
              detail={catalog.describe(gear)}
              onClick={() => begin({ action: "equip", at: id, item: gear.id })}
            />
          ))}
        </fieldset>
      ))}
      <div className="roll-bar">
        <LinkButton label="Done" href={`/sheet/${id}`} replace />
      </div>
    </Page>
  );
}
