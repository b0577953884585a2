//! Small sets, as the bits of a word.

/// The places of the items that pass a test. There must be no more than 64 items.
pub(super) fn bits_where<T>(items: &[T], passes: impl Fn(&T) -> bool) -> u64 {
    items.iter().enumerate().fold(0, |bits, (place, item)| bits | u64::from(passes(item)) << place)
}

/// The members of a set, the lowest first.
pub(super) fn ones(set: u64) -> impl Iterator<Item = usize> {
    let without_lowest = |&rest: &u64| Some(rest & rest.wrapping_sub(1));
    std::iter::successors(Some(set), without_lowest)
        .take_while(|&rest| rest != 0)
        .map(|rest| rest.trailing_zeros() as usize)
}

/// The size of a set, as a number of clicks.
pub(super) fn count(set: u64) -> i32 {
    set.count_ones() as i32
}
