import { type ReactNode, useEffect, useState } from "react";
import { useLocation } from "wouter";
import type { Recap } from "../../api/table.js";
import { CopyButton } from "../play/copy.js";
import { useCommands, useTable } from "../table/context.js";
import { Chip, Chips } from "../ui/chips.js";
import { Card, Page } from "../ui/heading.js";
import { Select } from "../ui/inputs.js";
import { messageOf, Opening, Problem } from "../ui/notice.js";

/** It opens on the players' version, so that what is copied in haste is safe to post. */
export function RecapPage({ session }: { session?: number }): ReactNode {
  const { state, rights } = useTable();
  const { connection, view } = useCommands();
  const [, navigate] = useLocation();
  const [gm, setGm] = useState(false);
  const [answer, setAnswer] = useState<{ asked: string; recap?: Recap; problem?: string }>();
  const asked = [session, gm, view.log.at(-1)?.id].join();
  useEffect(() => {
    let isWanted = true;
    connection.recap({ session, gm }).then(
      (recap) => isWanted && setAnswer({ asked, recap }),
      (error) => isWanted && setAnswer({ asked, problem: messageOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [connection, session, gm, asked]);
  const { recap, problem } = answer?.asked === asked ? answer : {};
  const shown = recap?.session ?? session;
  const sessions = Array.from({ length: state.clock.session }, (_, index) => String(index + 1)).reverse();
  return (
    <Page title={shown ? `Recap of session ${shown}` : "Recap"} layout="editor">
      {(rights.isGm || sessions.length > 1) && (
        <div className="row wrap recap-choices">
          {rights.isGm && (
            <Chips label="For">
              <Chip pressed={!gm} onPress={() => setGm(false)}>
                Players
              </Chip>
              <Chip pressed={gm} onPress={() => setGm(true)}>
                GM, with secrets
              </Chip>
            </Chips>
          )}
          {sessions.length > 1 && (
            <Select
              label="Session"
              value={String(shown ?? state.clock.session)}
              options={sessions.map((id) => ({ id, name: id }))}
              onChange={(picked) => navigate(`/recap/${picked}`, { replace: true })}
            />
          )}
        </div>
      )}
      {problem ? <Problem>{problem}</Problem> : !recap && <Opening />}
      {recap?.parts.length === 0 && (
        <p className="muted">
          There is nothing to tell yet. Notes, what is learned or summoned, and who falls all come here.
        </p>
      )}
      {recap?.parts.map(({ heading, lines }, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a scene can come twice, and the list is only ever replaced whole.
        <Card key={place} title={heading}>
          <ul className="recap">
            {lines.map(({ label, text }, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: as above.
              <li key={index}>
                {label && <b>{label}: </b>}
                {text}
              </li>
            ))}
          </ul>
        </Card>
      ))}
      {recap && recap.parts.length > 0 && (
        <div className="roll-bar">
          <CopyButton
            key={asked}
            look="primary"
            label={gm ? "Copy, secrets and all" : "Copy the recap"}
            text={recap.markdown}
          />
        </div>
      )}
    </Page>
  );
}
