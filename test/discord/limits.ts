// What Discord refuses in a request's body. Each function gives the faults that it finds.

const faultsIf = (broken, fault) => (broken ? [fault] : []);

function text(what, value, most, least = 1) {
  const isGood = typeof value === "string" && value.trim().length >= least && value.length <= most;
  return faultsIf(!isGood || !value.isWellFormed(), `${what} must be ${least} to ${most} characters: ${value}`);
}

const optional = (what, value, most) => (value === undefined ? [] : text(what, value, most));
const atMost = (what, list, most) => faultsIf(list.length > most, `${list.length} ${what} are over ${most}`);
const unique = (what, list) => faultsIf(new Set(list).size < list.length, `${what} repeat: ${list}`);

function componentFaults({ type, custom_id, label, placeholder, options, max_values = 1 }) {
  if (type === 2) return [...text("custom_id", custom_id, 100), ...text("a button's label", label, 80)];
  return [
    ...text("custom_id", custom_id, 100),
    ...optional("a placeholder", placeholder, 150),
    ...atMost("options", options, 25),
    ...faultsIf(max_values > options.length, "max_values is over the options"),
    ...faultsIf(options.filter((option) => option.default).length > max_values, "too many options are picked"),
    ...unique(
      "values",
      options.map(({ value }) => value),
    ),
    ...options.flatMap((option) => [
      ...text("an option's label", option.label, 100),
      ...text("an option's value", option.value, 100),
      ...optional("an option's description", option.description, 100),
    ]),
  ];
}

export function messageFaults({ content, components: rows = [], allowed_mentions, nonce }) {
  const components = rows.flatMap((row) => row.components);
  return [
    ...text("content", content, 2000),
    ...optional("a nonce", nonce, 25),
    // Discord would take this, and ping.
    ...faultsIf(JSON.stringify(allowed_mentions) !== '{"parse":[]}', "mentions are allowed"),
    ...atMost("rows", rows, 5),
    ...rows.flatMap((row) => faultsIf(row.components.length === 0, "a row is empty")),
    ...rows.flatMap((row) =>
      atMost("in a row", row.components, row.components.every(({ type }) => type === 2) ? 5 : 1),
    ),
    ...unique(
      "ids",
      components.map(({ custom_id }) => custom_id),
    ),
    ...components.flatMap(componentFaults),
  ];
}

export function modalFaults({ custom_id, title, components }) {
  return [
    ...text("custom_id", custom_id, 100),
    ...text("a title", title, 45),
    ...atMost("components", components, 5),
    ...components.flatMap((one) =>
      one.type === 10 ? text("text", one.content, 4000) : text("a label", one.label, 45),
    ),
  ];
}

export function choiceFaults(choices = []) {
  return [
    ...atMost("choices", choices, 25),
    ...choices.flatMap(({ name, value }) => [...text("a choice", name, 100), ...text("a choice's value", value, 100)]),
  ];
}

function partFaults({ name, description, options = [], choices, autocomplete }) {
  const firstOptional = options.findIndex(({ required }) => !required);
  return [
    ...faultsIf(!/^[-_a-z\d]{1,32}$/.test(name), `${name} is no name for a command`),
    ...text("a description", description, 100),
    ...atMost(`options of ${name}`, options, 25),
    ...unique(
      "options",
      options.map((option) => option.name),
    ),
    ...faultsIf(
      firstOptional >= 0 && options.slice(firstOptional).some(({ required }) => required),
      `${name} has a required option after an optional one`,
    ),
    ...faultsIf(autocomplete && choices, `${name} has both choices and autocomplete`),
    ...choiceFaults(choices),
    ...options.flatMap(partFaults),
  ];
}

function sizeOf({ name, description = "", value = "", options = [], choices = [] }) {
  return [...options, ...choices].reduce((sum, part) => sum + sizeOf(part), (name + description + value).length);
}

export function commandFaults(commands) {
  return [
    ...atMost("commands", commands, 100),
    ...unique(
      "commands",
      commands.map(({ name }) => name),
    ),
    ...commands.flatMap((command) => [
      ...partFaults(command),
      ...faultsIf(sizeOf(command) > 8000, `${command.name} has over 8,000 characters`),
    ]),
  ];
}
