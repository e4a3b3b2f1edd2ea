import { fate } from "../../src/rulesets/fate/index.js";
import { describeCommandOdds } from "../support/command-odds.js";

describeCommandOdds(fate);
