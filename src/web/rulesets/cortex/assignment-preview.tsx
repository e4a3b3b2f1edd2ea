import type { ReactNode } from "react";
import { concentrationOf } from "../../../rulesets/cortex/campaign/sustaining.js";
import { foreseeHarm } from "../../../rulesets/cortex/campaign/traits/harm.js";
import { noDie } from "../../../rulesets/cortex/dice/ranks.js";
import { cortex } from "../../../rulesets/cortex/index.js";
import { type AssignDetail, previewOf } from "../../../rulesets/cortex/mechanics/assigning/assign.js";
import type { Assignment } from "../../../rulesets/cortex/mechanics/assigning/assignments.js";
import { takesTrauma } from "../../../rulesets/cortex/mechanics/drain.js";
import { useView } from "../../table/context.js";

/** What an assignment comes to, with a warning if its Drain would put the caster down. */
export function AssignmentPreview({
  situation,
  seat,
  assignment,
}: AssignDetail & { assignment: Assignment }): ReactNode {
  const view = useView(cortex);
  const { label, drain } = previewOf(situation, assignment);
  const caster = view.character(seat.roller);

  function downfall(): string | undefined {
    if (!caster || drain.rank === noDie) return undefined;
    const { track, overwhelms } = foreseeHarm(view, caster, drain.track, drain.rank);
    if (!overwhelms) return undefined;
    if (track === "trauma") return `${caster.name} would be lost to trauma.`;
    const dropped = concentrationOf(view, caster).map(({ id }) => id);
    return `${caster.name} would be stressed out${dropped.length > 0 ? `, ending ${dropped.join(" and ")}` : ""}.`;
  }

  return (
    <span>
      <span className={takesTrauma(drain) ? "cortex-caution" : undefined}>{label}</span>{" "}
      <small className="cortex-forbidden">{downfall() ?? ""}</small>
    </span>
  );
}
