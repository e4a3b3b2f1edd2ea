import type { ReactNode } from "react";
import type { Sphere } from "../../../rulesets/megaworld/content/spells.js";

const marks: Readonly<Record<Sphere, string>> = {
  matter: "M12 3 20 7.5v9L12 21 4 16.5v-9ZM4 7.5 12 12l8-4.5M12 12v9",
  flow: "M3 7c6-6 12 6 18 0M3 12c6-6 12 6 18 0M3 17c6-6 12 6 18 0",
  mind: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0ZM9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  energy: "M14 2 5 14h6l-1 8 9-12h-6Z",
  prime: "M12 2c1 6 4 9 10 10-6 1-9 4-10 10-1-6-4-9-10-10 6-1 9-4 10-10Z",
};

export function SphereMark({ sphere }: { sphere: Sphere }): ReactNode {
  return (
    <svg className={`megaworld-mark ${sphere}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={marks[sphere]} />
    </svg>
  );
}
