//! A sort whose code is shared. The standard sort is compiled anew for each call, which takes several kilobytes each time,
//! so it is kept for the few places where sorting takes most of the time.

use std::cmp::Ordering;

/// Both sorts are stable.
pub(crate) trait SharedSort<T> {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    /// The key of each item is worked out once.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> SharedSort<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        let swaps = swaps_that_sort(self.len(), &mut |one, other| compare(&self[one], &self[other]));
        swaps.into_iter().enumerate().for_each(|(place, other)| self.swap(place, other));
    }

    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<_> = self.iter().map(key).collect();
        let swaps = swaps_that_sort(self.len(), &mut |one, other| keys[one].cmp(&keys[other]));
        swaps.into_iter().enumerate().for_each(|(place, other)| self.swap(place, other));
    }
}

/// For each place in turn, the place to swap it with so that the items end up in order.
#[inline(never)]
fn swaps_that_sort(length: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<_> = (0..length).collect();
    sources.sort_by(|&one, &other| compare(one, other));
    for place in 0..length {
        // An item from an earlier place has been swapped away, and that place says where to.
        let mut source = sources[place];
        while source < place {
            source = sources[source];
        }
        sources[place] = source;
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #[test]
        fn it_agrees_with_the_standard_stable_sort(items: Vec<(u8, u8)>) {
            let [mut standard, mut by_order, mut by_key] = [(); 3].map(|()| items.clone());
            standard.sort_by_key(|item| item.0 % 8);
            by_order.order_by(|one, other| (one.0 % 8).cmp(&(other.0 % 8)));
            by_key.order_by_key(|item| item.0 % 8);
            assert_eq!([by_order, by_key], [standard.clone(), standard]);
        }
    }
}
