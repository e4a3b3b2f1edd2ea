import { type Chance, type Choice, choose, type Option } from "../../dice/chance.js";

interface Request extends Pick<Choice<boolean>, "id" | "by" | "label"> {
  readonly yes: Omit<Option<boolean>, "value">;
  readonly no: Omit<Option<boolean>, "value">;
  /** Makes no the suggested answer. */
  readonly unlikely?: boolean;
}

/** Asks whoever decides for a character, or the GM, whether something may go ahead. */
export function consent({ yes, no, unlikely = false, ...asked }: Request): Chance<boolean> {
  const [agreed, refused] = [
    { ...yes, value: true },
    { ...no, value: false },
  ];
  const policy = unlikely ? { name: "say no", pick: (): Option<boolean> => refused } : undefined;
  return choose({ ...asked, options: () => [agreed, refused], policy });
}
