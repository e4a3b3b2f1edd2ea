import type { TableView } from "../../api/table.js";
import { useCommands } from "../table/context.js";
import type { Flow } from "../table/flow.js";
import { nameOf } from "./seats.js";
import type { ServerConnection } from "./server-connection.js";

/** For what is only ever shown at a shared table. */
export function useSeated(): Flow<ServerConnection> {
  return useCommands() as Flow<ServerConnection>;
}

/** Nothing, for a campaign that is kept in this browser. */
export function useShared(): Flow<ServerConnection> | undefined {
  const flow = useSeated();
  return flow.connection.isShared ? flow : undefined;
}

export function nameAt({ people }: TableView, seat: string): string {
  const person = people.find(({ id }) => id === seat);
  return person ? nameOf(person) : "someone who has left";
}
