import { createContext, use } from "react";
import type { Order, TableView } from "../../table/shared/protocol.js";
import type { Connection } from "./connection.js";
import { nameOf } from "./seats.js";

type WithoutId<One> = One extends unknown ? Omit<One, "id"> : never;

/** An order, before it has been given its id. */
export type NewOrder = WithoutId<Order>;

export interface Shared {
  readonly id: string;
  readonly view: TableView;
  readonly connection: Connection;
  /** Shows its own refusal, and gives whether the order was carried out. */
  order(order: NewOrder): Promise<boolean>;
}

export const SharedContext = createContext<Shared | undefined>(undefined);

/** Nothing, for a campaign that is kept in this browser. */
export function useShared(): Shared | undefined {
  return use(SharedContext);
}

/** For what is only ever shown at a shared table. */
export function useSeated(): Shared {
  return useShared() as Shared;
}

export function nameAt({ people }: TableView, seat: string): string {
  const person = people.find(({ id }) => id === seat);
  return person ? nameOf(person) : "someone who has left";
}
