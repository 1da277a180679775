//! The hash tables of the built-in strategies: hashbrown's, with a fixed seed.
//!
//! By default hashbrown draws a seed for each process. Some seeds make states collide three times
//! as often as others, so a search would be slower throughout one run than in the next.

use foldhash::fast::FixedState;

pub type HashSet<T> = hashbrown::HashSet<T, FixedState>;
pub type HashMap<K, V> = hashbrown::HashMap<K, V, FixedState>;

/// Room for a typical judge-size search, so that small boards do not pay for regrowth.
const CAPACITY: usize = 64;

#[inline]
pub fn new_set<T>() -> HashSet<T> {
    HashSet::with_capacity_and_hasher(CAPACITY, FixedState::default())
}

#[inline]
pub fn new_map<K, V>() -> HashMap<K, V> {
    HashMap::with_capacity_and_hasher(CAPACITY, FixedState::default())
}

#[test]
fn a_table_is_laid_out_the_same_each_time() {
    let order = || {
        let (mut set, mut map) = (new_set(), new_map());
        set.extend(0..1000);
        map.extend((0..1000).zip(0..));
        set.into_iter().chain(map.into_values()).collect::<Vec<u32>>()
    };
    assert_eq!(order(), order());
}
