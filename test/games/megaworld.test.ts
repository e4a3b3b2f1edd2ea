import { megaworld } from "../../src/rulesets/megaworld/index.js";
import { describeCommandOdds } from "../support/command-odds.js";

describeCommandOdds(megaworld);
