import { type ReactNode, useState } from "react";
import { Redirect, useLocation } from "wouter";
import { type CampaignAction, findCampaignAction, viewOf } from "../../api/table.js";
import { MoveForm } from "../play/move-form.js";
import { useCommands, useTable } from "../table/context.js";
import { Button } from "../ui/buttons.js";
import { Chip, Chips, toggled } from "../ui/chips.js";
import { Card, Page } from "../ui/heading.js";

function Awards({ offer }: { offer: CampaignAction }): ReactNode {
  const { ruleset, state } = useTable();
  const view = viewOf(ruleset, state);
  const party = view.characters().filter((one) => view.sideOf(one) === "party" && !view.masterOf(one));
  const [earners, setEarners] = useState(() =>
    party.filter(({ condition }) => condition !== "dead").map(({ id }) => id),
  );
  if (party.length === 0) return null;
  return (
    <Card title={offer.move.name}>
      {offer.move.at && (
        <Chips label="For">
          {party.map(({ id, name }) => (
            <Chip key={id} pressed={earners.includes(id)} onPress={() => setEarners(toggled(earners, id))}>
              {name}
            </Chip>
          ))}
        </Chips>
      )}
      <MoveForm offer={offer} label="Award it" at={offer.move.at ? earners : undefined} />
    </Card>
  );
}

/** The awards, then the end of the game session, then its recap. */
export function EndSessionPage(): ReactNode {
  const { ruleset, state, rights } = useTable();
  const { begin } = useCommands();
  const [, navigate] = useLocation();
  const { session } = state.clock;
  const { award } = ruleset.campaign;
  if (!rights.isGm) return <Redirect to="/table" replace />;
  async function end(): Promise<void> {
    if (await begin({ action: "next-session" })) navigate(`/recap/${session}`, { replace: true });
  }
  return (
    <Page title={`End session ${session}`}>
      {award && <Awards offer={findCampaignAction(ruleset, award)} />}
      <p className="muted">Whatever lasts for the scene or the session ends with it. The recap comes next.</p>
      <Button look="primary" label="End the session" onClick={end} />
    </Page>
  );
}
