import { cortex } from "./cortex/index.js";
import { fate } from "./fate/index.js";
import { genesys } from "./genesys/index.js";
import { gurps } from "./gurps/index.js";
import { megaworld } from "./megaworld/index.js";

export const rulesets = [genesys, gurps, cortex, fate, megaworld] as const;
