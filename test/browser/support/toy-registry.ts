import { toy } from "../../support/toy.js";

export const rulesets = [toy];
