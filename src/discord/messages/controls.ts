import { createHash } from "node:crypto";
import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  MessageFlags,
  TextInputStyle,
} from "discord-api-types/v10";
import { clipped, fitted, pagesOf, startOf } from "./text.js";

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;
export type Button = APIButtonComponentWithCustomId;
export type Box = APIModalInteractionResponseCallbackData;

/** A control's name, and then what it is about. */
export type ControlId = readonly (string | number)[];

export interface Message {
  readonly content: string;
  readonly rows?: readonly Row[];
}

export interface Choice {
  readonly label: string;
  readonly value: string;
  readonly detail?: string;
  readonly isPicked?: boolean;
}

export const mostChoices = 25;
export const longestButton = 80;

/** A message as Discord takes it. It can ping nobody, and no link in it unfolds. */
export function bodyOf({ content, rows = [] }: Message, flags = 0): object {
  return { content, components: rows, allowed_mentions: { parse: [] }, flags: flags | MessageFlags.SuppressEmbeds };
}

/** A short stand-in for an id of any length, since a control's own id has 100 characters in all. */
export function tagOf(...parts: readonly (string | undefined)[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16);
}

const looks = { plain: ButtonStyle.Secondary, primary: ButtonStyle.Primary, danger: ButtonStyle.Danger } as const;

export function button(label: string, id: ControlId, look: keyof typeof looks = "plain"): Button {
  return {
    type: ComponentType.Button,
    style: looks[look],
    label: clipped(label, longestButton),
    custom_id: id.join(":"),
  };
}

/** A row of up to five buttons, or no row if there are none. */
export function buttons(...wanted: readonly (Button | false | undefined)[]): Row[] {
  const components = wanted.filter((one) => typeof one === "object");
  return components.length > 0 ? [{ type: ComponentType.ActionRow, components }] : [];
}

/** The page that a control's id asks for, or the nearest that there is now. */
function pageIn(asked: string | number | undefined, pages: number): number {
  return Math.max(0, Math.min(pages - 1, Number(asked) || 0));
}

function pager(page: number, pages: number, what: string, idOf: (page: number) => ControlId): Row[] {
  return buttons(
    page > 0 && button(`◂ ${what} ${page} of ${pages}`, idOf(page - 1)),
    page + 1 < pages && button(`${what} ${page + 2} of ${pages} ▸`, idOf(page + 1)),
  );
}

/** One page of some lines, with buttons to the others. */
export function paged(
  lines: readonly string[],
  asked: string | number | undefined,
  idOf: (page: number) => ControlId,
): Required<Message> {
  const pages = pagesOf(lines);
  const page = pageIn(asked, pages.length);
  return { content: pages[page] as string, rows: pager(page, pages.length, "Page", idOf) };
}

export function choicesOn(choices: readonly Choice[], asked: string | number | undefined): readonly Choice[] {
  const page = pageIn(asked, Math.ceil(choices.length / mostChoices));
  return choices.slice(page * mostChoices, (page + 1) * mostChoices);
}

interface Menu {
  readonly id: ControlId;
  readonly prompt: string;
  readonly choices: readonly Choice[];
  readonly takesMany?: boolean;
  readonly page: string | number | undefined;
  pageId(page: number): ControlId;
}

/** One page of a menu, with buttons to the others. A pick comes back as the tag of its value. */
export function menu({ id, prompt, choices, takesMany, page, pageId }: Menu): Row[] {
  const options = choicesOn(choices, page).map(({ label, value, detail, isPicked }) => {
    const whole = clipped(label, 1000);
    const start = startOf(whole, 100);
    const rest = [whole.slice(start.length), detail].filter(Boolean).join(" · ");
    return {
      label: start,
      value: tagOf(value),
      ...(rest && { description: clipped(rest, 100) }),
      ...(isPicked && { default: true }),
    };
  });
  if (options.length === 0) return [];
  const pages = Math.ceil(choices.length / mostChoices);
  const select = {
    type: ComponentType.StringSelect,
    custom_id: id.join(":"),
    placeholder: clipped(prompt, 150),
    options,
    ...(takesMany && { min_values: 0, max_values: options.length }),
  } as const;
  return [
    { type: ComponentType.ActionRow, components: [select] },
    ...pager(pageIn(page, pages), pages, "List", pageId),
  ];
}

interface TextBox {
  readonly id: ControlId;
  readonly title: string;
  readonly label: string;
  readonly help: readonly string[];
  readonly value?: string;
  readonly mayBeEmpty?: boolean;
}

/** A dialog with one box to type in. */
export function textBox({ id, title, label, help, value, mayBeEmpty }: TextBox): Box {
  const content = fitted(help);
  return {
    custom_id: id.join(":"),
    title: clipped(title, 45),
    components: [
      ...(content ? [{ type: ComponentType.TextDisplay, content } as const] : []),
      {
        type: ComponentType.Label,
        label: clipped(label, 45),
        component: {
          type: ComponentType.TextInput,
          custom_id: "text",
          style: TextInputStyle.Short,
          required: !mayBeEmpty,
          ...(value && value.length <= 4000 && { value }),
        },
      },
    ],
  };
}
