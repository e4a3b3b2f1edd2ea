/** Keeps what `make` gives for each key, for as long as the key lives. */
export function once<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key) as Value;
  };
}

/** Keeps what `make` gives under each key, for as long as the returned function lives. */
export function remembering<Value>(): (key: string, make: () => Value) => Value {
  const known = new Map<string, Value>();
  return (key, make) => {
    if (!known.has(key)) known.set(key, make());
    return known.get(key) as Value;
  };
}
