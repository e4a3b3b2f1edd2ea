import type { ReactNode } from "react";
import { nameAt, usePlace } from "../seat/context.js";
import type { Flow } from "./flow.js";

/** The casts that the dialog is not on, and whom each waits for. `onlyMine` leaves out those that wait for others. */
export function OtherCasts({ flow: { shown, follow }, onlyMine }: { flow: Flow; onlyMine?: boolean }): ReactNode {
  const { view } = usePlace();
  return view.casts.map(({ id, title, waitsFor }) => {
    const isMine = waitsFor === view.you.id;
    if ((shown?.status === "waiting" && shown.id === id) || (onlyMine && !isMine)) return null;
    return (
      <button type="button" key={id} className={isMine ? "under-way primary" : "under-way"} onClick={() => follow(id)}>
        <b>{title}</b>
        <span>waits for {isMine ? "you" : nameAt(view, waitsFor)}</span>
      </button>
    );
  });
}
