import type { Examples } from "../runtime.js";

export type Query = "advise" | "advances" | "sweep";

const manabolt = "gurps --spell manabolt --skill 14 --magic 6 --will 14 --fatigue 11 --target-will 12 --target-ht 10";
const attack = "genesys --spell attack --skill arcana --characteristic 4 --ranks 2 --knowledge 2 --target-soak 4";

export const examples: Readonly<Record<Query | "compare", Examples>> = {
  advise: [
    ["The effects that deal most wounds", `leyline advise ${attack} --goal wounds`],
    [
      "The best Force that is unlikely to drop the caster",
      `leyline advise ${manabolt} --max-force 6 --max-collapse 10%`,
    ],
    ["How slowly to cast", "leyline advise megaworld --spell fireball --range 10m --area 2m --power 4 --skill 3"],
  ],
  advances: [["What to raise for this Attack", `leyline advances ${attack} --effect empowered`]],
  sweep: [
    ["Where more Force stops helping", `leyline sweep ${manabolt} --vary force=1..10 --measure success`],
    ["How far a switch moves the odds", `leyline sweep ${manabolt} --vary force=1..6 --vary rule-of-sixteen --csv`],
  ],
  compare: [
    ["The five games as they come", "leyline compare"],
    ["A tougher guard in two of them", "leyline compare --assume gurps.guard-ht=13 --assume fate.guard-slots=1"],
  ],
};
