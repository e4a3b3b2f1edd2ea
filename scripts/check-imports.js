// Enforces the layers of docs/architecture.md.
import { cruise } from "dependency-cruiser";

/** Each may import only those before it. */
const layers = [
  ...["dice", "engine", "rulesets", "campaign", "advice", "table", "stores", "files", "importers", "packs"],
  ...["api", "web", "discord", "server", "cli"],
];
const portable = [
  `^src/(${layers.slice(0, layers.indexOf("stores")).join("|")})/`,
  "^src/stores/memory",
  "^src/(files|importers|packs)/",
  "^src/api/(?!sqlite)",
  "^src/index",
];
/** What package.json exports. */
const entryPoints = ["^src/index", "^src/api/", "^src/rulesets/index", "^src/rulesets/[^/]+/index"];
const lazyRegistry = "^src/rulesets/load";
const gameFolders = ["dice", "content", "reference", "mechanics", "actions", "campaign", "advice"];
const frontEnds = "^src/(web|discord|server|cli)/";

const forbid = (name, from, to) => ({ name, severity: "error", from, to });
const folders = (names) => `^src/(${names.join("|")})/`;

const forbidden = [
  ...layers.map((layer, index) =>
    forbid(
      `${layer}-imports-only-earlier-layers`,
      { path: folders([layer]) },
      {
        path: "^src/",
        pathNot: [folders(layers.slice(0, index + 1)), ...(index > layers.indexOf("api") ? ["^src/index"] : [])],
      },
    ),
  ),
  forbid(
    "rule-sets-stand-apart",
    { path: "^src/rulesets/([^/]+)/" },
    { path: "^src/rulesets/", pathNot: "^src/rulesets/$1/" },
  ),
  forbid(
    "front-ends-use-entry-points",
    { path: frontEnds },
    { path: "^src/", pathNot: [frontEnds, ...entryPoints, lazyRegistry] },
  ),
  forbid("the-toy-uses-entry-points", { path: "^test/support/toy" }, { path: "^src/", pathNot: entryPoints }),
  forbid(
    "rule-sets-share-one-layout",
    {},
    { path: "^src/rulesets/[^/]+/", pathNot: `^src/rulesets/[^/]+/(index\\.ts|(${gameFolders.join("|")})/)` },
  ),
  forbid("runs-in-a-browser", { path: portable }, { dependencyTypes: ["core"] }),
  forbid("stays-portable", { path: portable }, { path: "^src/", pathNot: portable }),
  forbid("campaigns-know-no-rule-set", { path: folders(["campaign", "table", "stores"]) }, { path: "^src/rulesets/" }),
  // Without a token none of the bot is loaded.
  forbid(
    "the-bot-loads-on-demand",
    { pathNot: "^src/discord/" },
    { path: "^src/discord/", dynamic: false, dependencyTypesNot: ["type-only"] },
  ),
  forbid("no-cycles", {}, { circular: true }),
  forbid("no-unresolved-imports", {}, { couldNotResolve: true, pathNot: "^virtual:" }),
  forbid("the-app-is-portable", { path: "^src/web/" }, { path: "^src/", pathNot: [...portable, "^src/web/"] }),
  forbid("the-app-is-only-served", { pathNot: "^src/web/" }, { path: "^src/web/" }),
  forbid(
    "screens-stand-apart",
    { path: "^src/web/rulesets/([^/]+)/" },
    { path: "^src/(web/)?rulesets/[^/]+/", pathNot: "^src/(web/)?rulesets/$1/" },
  ),
  // The app's dependencies are bundled into it, so installing Leyline does not need them.
  forbid("no-dev-dependencies", { pathNot: "^src/web/" }, { dependencyTypes: ["npm-dev"] }),
];

const { output } = await cruise(
  ["src", "test/support/toy.ts"],
  {
    validate: true,
    ruleSet: { forbidden },
    exclude: "\\.test\\.ts$",
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
  },
  { exportsFields: ["exports"], conditionNames: ["import", "default"] },
);

const { violations, totalCruised } = output.summary;
for (const { rule, from, to } of violations) console.error(`${rule.name}: ${from} → ${to}`);
console.log(`Import rules: ${totalCruised} modules, ${violations.length} violations`);
// With a TypeScript that it cannot read, the cruiser finds no modules and so no violations.
process.exitCode = totalCruised > 0 && violations.length === 0 ? 0 : 1;
