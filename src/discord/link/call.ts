import {
  type APIApplicationCommandInteractionDataOption,
  type APIInteraction,
  ApplicationCommandOptionType,
  ChannelType,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
} from "discord-api-types/v10";

/** An interaction, as far as the bot reads it. */
export interface Call {
  readonly id: string;
  readonly token: string;
  readonly kind: "command" | "suggest" | "control";
  /** A command such as "gm recap", or the first part of a control's id. */
  readonly name: string;
  /** The rest of a control's id. */
  readonly args: readonly string[];
  readonly options: Readonly<Record<string, string | undefined>>;
  /** The option that is being typed. */
  readonly focused?: string;
  /** What was picked in a menu, or typed in a box. */
  readonly values: readonly string[];
  readonly user: { readonly id: string; readonly name: string };
  readonly guild?: string;
  readonly channel: string;
  /** The permissions that the bot needs in this channel and lacks, by name. */
  readonly lacks: readonly string[];
  /** Whether the control is on a message that only its user sees. */
  readonly isOnPrivate: boolean;
}

const threads = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

export const neededPermissions = PermissionFlagsBits.ViewChannel | PermissionFlagsBits.SendMessages;

function lackedIn({ app_permissions, channel }: APIInteraction): string[] {
  const { ViewChannel, SendMessages, SendMessagesInThreads } = PermissionFlagsBits;
  const sending: [string, bigint] =
    channel && threads.includes(channel.type)
      ? ["Send Messages in Threads", SendMessagesInThreads]
      : ["Send Messages", SendMessages];
  if (!app_permissions) return [];
  const held = BigInt(app_permissions);
  return [["View Channel", ViewChannel] as const, sending].flatMap(([name, bit]) => (held & bit ? [] : name));
}

function commandOf(name: string, given: readonly APIApplicationCommandInteractionDataOption[] = []): Partial<Call> {
  const [first] = given;
  if (first?.type === ApplicationCommandOptionType.Subcommand) return commandOf(`${name} ${first.name}`, first.options);
  const values = given.flatMap((option) => ("value" in option ? [[option.name, String(option.value).trim()]] : []));
  const focused = given.find((option) => "focused" in option && option.focused)?.name;
  return { name, options: Object.fromEntries(values), focused };
}

function controlOf(id: string, values: readonly string[]): Partial<Call> {
  const [name, ...args] = id.split(":");
  return { kind: "control", name, args, values };
}

function particularsOf({ type, data }: APIInteraction): Partial<Call> | undefined {
  if (type === InteractionType.MessageComponent) return controlOf(data.custom_id, "values" in data ? data.values : []);
  if (type === InteractionType.ModalSubmit) {
    const boxes = data.components.flatMap((one) => ("component" in one ? one.component : []));
    return controlOf(
      data.custom_id,
      boxes.flatMap((box) => ("value" in box ? String(box.value).trim() : [])),
    );
  }
  if (!data) return undefined;
  const kind = type === InteractionType.ApplicationCommandAutocomplete ? "suggest" : "command";
  return { kind, ...commandOf(data.name, "options" in data ? (data.options as never) : []) };
}

export function callOf(interaction: APIInteraction): Call | undefined {
  const { id, token, member, guild_id: guild, message } = interaction;
  const user = member?.user ?? interaction.user;
  const particulars = particularsOf(interaction);
  if (!user || !particulars) return undefined;
  const common: Omit<Call, "kind" | "name"> = {
    id,
    token,
    guild,
    channel: interaction.channel?.id ?? interaction.channel_id ?? "",
    user: { id: user.id, name: member?.nick ?? user.global_name ?? user.username },
    lacks: lackedIn(interaction),
    isOnPrivate: ((message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0,
    args: [],
    options: {},
    values: [],
  };
  return { ...common, ...particulars } as Call;
}
