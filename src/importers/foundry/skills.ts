import { type SkillId, skillList } from "../../rulesets/genesys/content/skills.js";
import { plainWords } from "../lookup.js";
import type { ActorSkill } from "./read.js";

/** Other English names, and then the usual French, Spanish, German and Russian ones. */
const otherNames: Partial<Record<SkillId, readonly string[]>> = {
  arcana: ["Arcane", "Arcanes", "Arcano", "Arkana", "Аркана"],
  primal: ["Primordial", "Primigenio"],
  qi: ["Chi", "Ki", "Ци"],
  "knowledge-magic": ["Knowledge", "Connaissance", "Connaissances", "Conocimiento", "Wissen", "Знания"],
  athletics: ["Athlétisme", "Atletismo", "Athletik", "Атлетика"],
  computers: ["Informatique", "Informática", "Computertechnik", "Компьютеры"],
  cool: ["Calme", "Frialdad", "Coolness", "Хладнокровие"],
  coordination: ["Coordinación", "Körperbeherrschung", "Координация"],
  discipline: ["Sang-froid", "Disciplina", "Disziplin", "Дисциплина"],
  driving: ["Conduite", "Conducir", "Fahren", "Вождение"],
  mechanics: ["Mécanique", "Mecánica", "Mechanik", "Механика"],
  medicine: ["Médecine", "Medicina", "Medizin", "Медицина"],
  perception: ["Percepción", "Wahrnehmung", "Восприятие"],
  piloting: ["Pilotage", "Pilotar", "Pilot", "Пилотирование"],
  resilience: ["Résistance", "Aguante", "Widerstandskraft", "Стойкость"],
  skulduggery: ["Skullduggery", "Magouilles", "Actividad criminal", "Act. Criminal", "Infiltration"],
  stealth: ["Discrétion", "Sigilo", "Heimlichkeit", "Скрытность"],
  streetwise: ["Système D", "Callejeo", "Straßenwissen"],
  survival: ["Survie", "Supervivencia", "Überleben", "Выживание"],
  vigilance: ["Alerta", "Wachsamkeit", "Бдительность"],
  charm: ["Charme", "Carisma", "Обаяние"],
  coercion: ["Einschüchterung"],
  deception: ["Täuschung"],
  leadership: ["Commandement", "Liderazgo", "Führungsqualität", "Лидерство"],
  negotiation: ["Négociation", "Negociación", "Verhandeln", "Переговоры"],
  brawl: ["Pugilat", "Pelea", "Handgemenge", "Драка"],
  melee: [
    "Melee (Light)",
    "Melee (Heavy)",
    "Corps à corps",
    "Cuerpo a cuerpo",
    "Armas CC",
    "Nahkampfwaffen",
    "Ближний бой",
  ],
  "ranged-light": [
    "Ranged",
    "Distance (armes légères)",
    "A distancia (ligeras)",
    "Distancia Ligeras",
    "Leichte Fernkampfwaffen",
  ],
  "ranged-heavy": ["Distance (armes lourdes)", "A distancia (pesadas)", "Distancia Pesadas", "Schwere Fernkampfwaffen"],
  gunnery: ["Artillerie", "Artillería", "Артиллерия"],
};

const named = new Map(
  skillList.flatMap(({ id }) => [id, ...(otherNames[id] ?? [])].map((name) => [plainWords(name), id] as const)),
);

/** What a skill is likeliest to be from its category and characteristic, which are the same in every language. */
const likeliest = new Map<string, SkillId>([
  ["magic intellect", "arcana"],
  ["knowledge intellect", "knowledge-magic"],
  ["general presence", "cool"],
  ["general willpower", "discipline"],
  ["general brawn", "athletics"],
  ["general cunning", "perception"],
  ["social willpower", "coercion"],
  ["social cunning", "deception"],
  ["social presence", "charm"],
  ["combat brawn", "melee"],
  ["combat agility", "ranged-light"],
]);

/** Divine is not known by its name, because the setting has it only under a switch. */
export function skillNamed(name: string): SkillId | undefined {
  const id = named.get(plainWords(name));
  return id === "divine" ? undefined : id;
}

export function guessSkill({ category, characteristic }: ActorSkill): SkillId | undefined {
  return likeliest.get(`${category} ${characteristic}`) ?? (category === "magic" ? "primal" : undefined);
}
