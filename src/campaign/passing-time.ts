// A long span comes in as many pieces as effects expire in it, so a piece must not cost a visit to everyone.
import type { Character, Moment } from "../engine/campaigns/index.js";
import type { Draft } from "./draft.js";

interface Watched {
  readonly character: Character;
  readonly isResting: boolean;
  /** The rule set has found that time does nothing to them, and no rule has reached them since. */
  isIdle: boolean;
}

/** Gives the way to make the moment of each piece, in order, of a span of `whole` seconds. */
export function piecesOfTime(draft: Draft, whole: number, sleepers: readonly Character[]): (seconds: number) => Moment {
  const { directory, ruleset } = draft;
  const asleep = new Set(sleepers);
  const isResting = (character: Character): boolean => asleep.has(character);
  const watched = new Map<string, Watched>();
  let known: { roll: readonly Character[]; resting: Character[]; lists: Record<"all" | "resting", Watched[]> };

  function watch(character: Character): Watched {
    const earlier = watched.get(character.id);
    const one =
      earlier?.character === character ? earlier : { character, isResting: isResting(character), isIdle: false };
    watched.set(character.id, one);
    return one;
  }

  directory.onReach = (id) => {
    for (const one of id === undefined ? watched.values() : [watched.get(id)]) if (one) one.isIdle = false;
  };

  function nextAffected(list: readonly Watched[], from: number): number {
    for (let at = from; at < list.length; at++) {
      const one = list[at] as Watched;
      if (one.isIdle) continue;
      one.isIdle = ruleset.campaign.isIdle?.(draft, one.character, one.isResting) ?? false;
      if (!one.isIdle) return at;
    }
    return -1;
  }

  function* affected(among: "all" | "resting" = "all"): Generator<Character> {
    const list = present().lists[among];
    for (let at = nextAffected(list, 0); at >= 0; at = nextAffected(list, at + 1))
      yield (list[at] as Watched).character;
  }

  function present(): typeof known {
    const { roll } = directory;
    if (known?.roll === roll) return known;
    const resting = sleepers.filter((one) => draft.state.characters[one.id] === one);
    known = { roll, resting, lists: { all: roll.map(watch), resting: resting.map(watch) } };
    return known;
  }

  let passed = 0;
  return (seconds) => {
    const span = { seconds: whole, begins: passed === 0, ends: passed + seconds >= whole };
    passed += seconds;
    return { kind: "time", seconds, span, resting: present().resting, isResting, affected };
  };
}
