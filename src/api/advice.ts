// "leyline/advice": searches over odds, in steps that a worker can pause between.

export { type Advances, advancesInSteps } from "../advice/advances.js";
export { type Advice, type AdviceOption, adviceFields, adviseInSteps, goalField } from "../advice/advise.js";
export { type Variable, variablesOf } from "../advice/axes.js";
export {
  type Assumed,
  type Comparison,
  compareInSteps,
  type GameCompared,
  type JobOutcome,
} from "../advice/compare.js";
export { sweepCsv } from "../advice/csv.js";
export { briefFigureOf, figureOf, type Goal, isLevel, meritOf } from "../advice/goals.js";
export { bestOption, highlightsOf } from "../advice/highlights.js";
export { type Adviser, createAdviser } from "../advice/index.js";
export { finished, type SearchProgress, type Steps } from "../advice/steps.js";
export { advisorOf, stakesOf, without } from "../advice/subject.js";
export { type Sweep, sweepFields, sweepInSteps } from "../advice/sweep.js";
export { type Matchup, type WeighedAttack, type Weighing, weighFields, weighInSteps } from "../advice/weigh.js";
export {
  describeEmpty,
  describeMatchup,
  nameIn,
  noWarnings,
  problemsOf,
  warningGroups,
} from "../advice/weigh-wording.js";
export {
  advancesTable,
  describeRefusals,
  describeSearch,
  describeTriggers,
  nameValue,
  optionFigures,
  sweepTable,
} from "../advice/wording.js";
