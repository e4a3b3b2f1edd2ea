import { defineBlocks } from "../../../../engine/campaigns/index.js";
import { shapes } from "../shapes.js";
import { critters, security, street } from "./opponents.js";
import { runners } from "./runners.js";
import { spirits } from "./spirits.js";

export const blocks = defineBlocks(shapes.sheet, { ...runners, ...security, ...street, ...critters, ...spirits });
