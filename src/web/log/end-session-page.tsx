import { type ReactNode, useState } from "react";
import { Redirect, useLocation } from "wouter";
import { type CampaignAction, findCampaignAction, viewOf } from "../../api/table.js";
import { useMoveForm } from "../play/use-move-form.js";
import { useCommands, useTable } from "../table/context.js";
import { Button } from "../ui/buttons.js";
import { Chip, Chips, toggled } from "../ui/chips.js";
import { Card, Page } from "../ui/heading.js";

/** `first` is an award that has been entered and not yet given. */
function EndButton({ first }: { first?(): Promise<boolean> }): ReactNode {
  const { session } = useTable().state.clock;
  const { begin } = useCommands();
  const [, navigate] = useLocation();
  async function end(): Promise<void> {
    if (first && !(await first())) return;
    if (await begin({ action: "next-session" })) navigate(`/recap/${session}`, { replace: true });
  }
  return (
    <>
      <p className="muted">Whatever lasts for the scene or the session ends with it. The recap comes next.</p>
      <Button look="primary" label={first ? "Award it, and end the session" : "End the session"} onClick={end} />
    </>
  );
}

function Awards({ offer }: { offer: CampaignAction }): ReactNode {
  const { ruleset, state } = useTable();
  const view = viewOf(ruleset, state);
  const party = view.characters().filter((one) => view.sideOf(one) === "party" && !view.masterOf(one));
  const [earners, setEarners] = useState(() =>
    party.filter(({ condition }) => condition !== "dead").map(({ id }) => id),
  );
  const { controls, isFilled, submit } = useMoveForm(offer);
  const give = (): Promise<boolean> => submit(offer.move.at ? earners : undefined);
  if (party.length === 0) return <EndButton />;
  return (
    <>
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
        {controls}
        <Button label="Award it" onClick={give} />
      </Card>
      <EndButton first={isFilled ? give : undefined} />
    </>
  );
}

/** The awards, then the end of the game session, then its recap. */
export function EndSessionPage(): ReactNode {
  const { ruleset, state, rights } = useTable();
  const { award } = ruleset.campaign;
  if (!rights.isGm) return <Redirect to="/table" replace />;
  return (
    <Page title={`End session ${state.clock.session}`}>
      {award ? <Awards offer={findCampaignAction(ruleset, award)} /> : <EndButton />}
    </Page>
  );
}
