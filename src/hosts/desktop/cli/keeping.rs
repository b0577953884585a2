//! `saolei backup` and `saolei delete`.

use std::path::Path;

use super::Failure;
use super::output::write_file;
use crate::hosts::desktop::system;

pub(super) fn backup(file: &Path, force: bool) -> Result<(), Failure> {
    write_file(file, &system::store().backup()?, force)
}

pub(super) fn delete(numbers: &[u64]) -> Result<(), Failure> {
    let (mut store, mut outcome) = (system::store(), Ok(()));
    for number in numbers.iter().collect::<std::collections::BTreeSet<_>>() {
        Failure::gather(&mut outcome, store.delete(*number).map_err(Failure::from));
    }
    outcome
}
