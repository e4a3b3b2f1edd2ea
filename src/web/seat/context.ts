import { createContext, use } from "react";
import type { TableView } from "../../api/table.js";
import type { Connection } from "../table/connection.js";
import type { Flow } from "../table/flow.js";
import { nameOf } from "./seats.js";
import type { ServerConnection } from "./server-connection.js";

/** This device's place at the open table. */
interface Place<Line extends Connection = Connection> extends Pick<Flow, "order"> {
  readonly view: TableView;
  readonly connection: Line;
}

export const PlaceContext = createContext<Place | undefined>(undefined);

export function usePlace(): Place {
  return use(PlaceContext) as Place;
}

/** For what is only ever shown at a shared table. */
export function useSeated(): Place<ServerConnection> {
  return usePlace() as Place<ServerConnection>;
}

/** Nothing, for a campaign that is kept in this browser. */
export function useShared(): Place<ServerConnection> | undefined {
  const place = useSeated();
  return place.connection.isShared ? place : undefined;
}

export function nameAt({ people }: TableView, seat: string): string {
  const person = people.find(({ id }) => id === seat);
  return person ? nameOf(person) : "someone who has left";
}
