import type { Fields, Values } from "../fields/fields.js";
import type { AnyAction, Context } from "./action.js";
import { watch } from "./context.js";

export type AnyPlan = ReturnType<AnyAction["plan"]>;

/** Flags under other names, for a part of a situation. Each is read only when its entry is, and else counts as unused. */
export function renamedFlags<Flags, const Names extends Record<string, keyof Flags>>(
  flags: Flags,
  names: Names,
): { readonly [Key in keyof Names]: Flags[Names[Key]] } {
  // Defining a getter for each name would take a tenth of the time of a GURPS spell's odds.
  const get = (own: Record<string, unknown>, name: string): unknown =>
    Object.hasOwn(names, name) ? flags[names[name] as keyof Flags] : own[name];
  return new Proxy({ ...names }, { get }) as never;
}

/** Plans an action in the situation that its flags and its parts make up, and tells `note` of each flag that it reads. */
export function planAction(
  action: AnyAction,
  flags: Values<Fields>,
  parts: unknown,
  context: Context,
  note: (key: string) => void,
): AnyPlan {
  const situation = watch(parts === undefined ? flags : Object.assign({}, flags, parts), note);
  const table = Proxy.revocable(context, {});
  const plan = action.plan(situation.proxy as never, table.proxy);
  // A late read would make the list of unused inputs wrong, so it is made to fail loudly.
  situation.revoke();
  table.revoke();
  return plan;
}
