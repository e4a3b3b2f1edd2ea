import {
  type CheckTag,
  type Consequence,
  type Duration,
  dice,
  event,
  type Grant,
  harm,
  lasting,
  trait,
} from "../../content/index.js";
import type { Change } from "../../dice/index.js";
import { rules } from "../../reference/index.js";
import { offersUnder, type SpendOption } from "./cart.js";

const row = offersUnder(rules.assensing, 1);
/** A row whose die the text has lost. */
const dieRow = offersUnder(rules.auraDice, 1);

function fact(id: string, label: string, success: number): SpendOption {
  return offersUnder(rules.auraBudget, 1)(id, label, { success, triumph: 1 });
}

const forGood = (grant: Grant): Consequence => lasting("caster", "forever", grant);
const nextCheck = (grant: Grant): Consequence => lasting("caster", "next-check", grant);

const forSignature = (change: Change): Consequence =>
  forGood(dice(change, 1, ["tracking", "recognizing"], "for-this-signature"));

const searching: readonly CheckTag[] = ["tracking", "assensing"];
const day: Duration = { until: "hours-pass", amount: 24 };

export const auraFacts: readonly SpendOption[] = [
  fact("health", "The subject's state of health", 1),
  fact("emotion", "The subject's present emotions", 1),
  fact("awakened", "Whether the subject is mundane or Awakened", 1),
  fact("cyberware", "Any cyberware, and where it is", 2),
  fact("magic", "The broad class of any active magic", 2),
  fact("diagnosis", "A rough diagnosis of an ailment", 3),
  fact("bioware", "Where any bioware is", 4),
  fact("essence", "How much Essence remains", 4),
  fact("technomancer", "Whether the subject is a technomancer", 5),
  fact("exact-diagnosis", "An exact diagnosis of an ailment", 5),
];

export const auraBoons: readonly SpendOption[] = [
  row("signature", "Learn the astral signature", { advantage: 1 }, forGood(trait("signature-known"))),
  row("analyze", "Analyze the signature", { advantage: 2 }),
  dieRow(
    "track",
    "A boost to track the signature for 24 hours",
    { advantage: 2 },
    lasting("caster", day, dice("boost", 1, ["tracking"], "for-this-signature")),
  ),
  row(
    "upgrade-next",
    "Upgrade the next tracking or assensing check within 24 hours",
    { advantage: 3 },
    lasting("caster", { ...day, until: "next-check-or-hours-pass" }, dice("upgrade-ability", 1, searching)),
  ),
  dieRow(
    "lasting-boost",
    "A permanent boost to track or recognize the signature",
    { advantage: 4 },
    forSignature("boost"),
  ),
  row(
    "lasting-upgrade",
    "Upgrade every check to track or recognize the signature",
    { triumph: 1 },
    forSignature("upgrade-ability"),
  ),
];

export const auraMishaps: readonly SpendOption[] = [
  { ...row("strain", "The assenser takes 1 strain", { threat: 1 }, harm("caster", "strain", 1)), limit: undefined },
  dieRow(
    "setback-next",
    "A setback on the next assensing or tracking check",
    { threat: 2 },
    nextCheck(dice("setback", 1, searching)),
  ),
  row(
    "noticed",
    "A subject who is watching the astral notices the interest",
    { threat: 3 },
    event("caster", "noticed"),
  ),
  dieRow(
    "downgrade-next",
    "Downgrade the next astral action",
    { threat: 3 },
    nextCheck(dice("downgrade-ability", 1, ["astral"])),
  ),
  row(
    "exposed",
    "Something astral learns the assenser's signature",
    { threat: 4 },
    forGood(trait("known-to-something-astral")),
  ),
  dieRow(
    "lasting-setback",
    "A permanent setback to track or recognize the signature",
    { threat: 4 },
    forSignature("setback"),
  ),
  dieRow(
    "lasting-downgrade",
    "Downgrade every check to track or recognize the signature",
    { despair: 1 },
    forSignature("downgrade-ability"),
  ),
];
