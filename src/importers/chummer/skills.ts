import { count } from "../../engine/facts/index.js";
import type { Notes } from "../notes.js";
import type { Tag } from "../xml.js";
import type { Improvements } from "./improvements.js";

/** Files from before 2021 know an active skill only by its id. */
const magicSkills = [
  ["Alchemy", "fc89344f-daa6-438e-b61d-23f10dd13e44", "Enchanting"],
  ["Arcana", "74a68a9e-8c5b-4998-8dbb-08c1e768afc3", ""],
  ["Artificing", "955d9376-3066-469d-8670-5170c1d59020", "Enchanting"],
  ["Assensing", "59318078-e071-411b-9194-7222560e9f4a", ""],
  ["Astral Combat", "b7599a42-ceed-4558-b357-865aa3e317f5", ""],
  ["Banishing", "9a2d9175-d445-45ca-842d-90223ad13f05", "Conjuring"],
  ["Binding", "dfba7c09-3d95-43fd-be75-39b3e8b22cd3", "Conjuring"],
  ["Counterspelling", "3db81bcc-264b-47e1-847c-06bdacd88973", "Sorcery"],
  ["Disenchanting", "a9d9b686-bc4a-4347-b011-ff8f41455965", "Enchanting"],
  ["Ritual Spellcasting", "a6287e62-6a3b-43ce-b6e0-20f3655910e2", "Sorcery"],
  ["Spellcasting", "c4367a39-4065-4b1d-aa62-e9dce377e452", "Sorcery"],
  ["Summoning", "51e34c6c-b07f-45f4-8a5e-8f2b617ed32f", "Conjuring"],
] as const;

export type MagicSkill = (typeof magicSkills)[number][0];

function bought(tag: Tag | undefined, how: "base" | "karma"): number {
  return tag?.number(how) ?? 0;
}

function isTrained(tag: Tag): boolean {
  return bought(tag, "base") + bought(tag, "karma") > 0;
}

function noteOthers(root: Tag, others: readonly Tag[], notes: Notes): void {
  const groups = root
    .all("newskills/groups/group")
    .filter((group) => !magicSkills.some(([, , name]) => name === group.text("name")));
  const names = [...others, ...groups, ...root.all("newskills/knoskills/skill")]
    .filter(isTrained)
    .map((tag) => tag.text("name"));
  const unnamed = names.filter((name) => name === "").length;
  notes.leftOut("Skills other than magic", [
    ...names.filter(Boolean),
    ...(unnamed > 0 ? [`${count(unnamed, "skill")} that the file does not name`] : []),
  ]);
}

/** Chummer stores no rank, only what was bought and granted for the skill and for its group. */
export function readMagicSkills(root: Tag, improved: Improvements, notes: Notes): Partial<Record<MagicSkill, number>> {
  const groups = root.all("newskills/groups/group");
  const found = new Map<MagicSkill, Tag>();
  const others: Tag[] = [];
  for (const tag of root.all("newskills/skills/skill")) {
    const [suid, written] = [tag.text("suid").toLowerCase(), tag.text("name")];
    const [name] = magicSkills.find(([name, id]) => id === suid || name === written) ?? [];
    if (name) found.set(name, tag);
    else others.push(tag);
  }
  noteOthers(root, others, notes);
  if (root.all("newskills").length === 0)
    notes.leftOut("All skills, which this early Chummer kept another way. Save the file in a current one.");
  const ranks = magicSkills.map(([name, , groupName]) => {
    const [skill, group] = [found.get(name), groups.find((one) => groupName && one.text("name") === groupName)];
    const own = bought(skill, "karma") + improved("SkillBase", name) + improved("SkillLevel", name);
    const shared = groupName
      ? bought(group, "karma") + improved("SkillGroupBase", groupName) + improved("SkillGroupLevel", groupName)
      : 0;
    // A skill's own base counts on top of its group's only under a house rule, which the file does not record.
    return [name, (bought(group, "base") || bought(skill, "base")) + own + shared] as const;
  });
  return Object.fromEntries(ranks.filter(([, rank]) => rank > 0));
}
