//! A stable sort that is compiled once.
//!
//! The standard sorts are compiled afresh for each call, at some 9 kB of code each. Where speed
//! does not matter, this one keeps the build short.

use std::cmp::Ordering;

pub trait Sort<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }
}

impl<T> Sort<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        for (a, b) in sorting_swaps(self.len(), &|a, b| compare(&self[a], &self[b])) {
            self.swap(a, b);
        }
    }
}

/// What `collect` gives, for an ordered map or set. That would compile a sort for each type.
pub fn ordered<C: Default + Extend<T>, T>(items: impl IntoIterator<Item = T>) -> C {
    let mut collection = C::default();
    collection.extend(items);
    collection
}

fn sorting_swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    let mut swaps: Vec<(usize, usize)> = Vec::new();
    // Each cycle of the permutation is followed once, and its places are marked as settled.
    for start in 0..count {
        let mut place = start;
        while sources[place] != start {
            let source = std::mem::replace(&mut sources[place], place);
            swaps.push((place, source));
            place = source;
        }
        sources[place] = place;
    }
    swaps
}

#[test]
fn equals_the_standard_stable_sort() {
    let mut rng = crate::rng::Rng::new(1, 0);
    for count in 0..100 {
        let mut items: Vec<_> = (0..count).map(|place| (rng.below(10), place)).collect();
        let mut expected = items.clone();
        expected.sort_by_key(|item| item.0);
        items.order_by_key(|item| item.0);
        assert_eq!(items, expected);
    }
}
