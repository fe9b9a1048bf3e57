//! Fast, deterministic hash collections. `fxhash` is named only here, so that it can be replaced in one place.

pub type HashMap<Key, Value> = fxhash::FxHashMap<Key, Value>;
pub type HashSet<Key> = fxhash::FxHashSet<Key>;
