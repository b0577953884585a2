//! The machine's randomness, language and time zone.

use std::time::SystemTime;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use rand::TryRng;
use rand::rngs::SysRng;

use crate::engine::generate::Seed;
use crate::engine::rules::Zone;
use crate::midend::text::Language;

/// The zone is looked up only when a date is first wanted.
pub(crate) const ZONE: Zone = Zone(|seconds| {
    Timestamp::from_second(seconds).map_or(0, |moment| TimeZone::system().to_offset(moment).seconds().into())
});

pub(crate) fn random_seed() -> Seed {
    let by_clock = |_| SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64;
    Seed::new(SysRng.try_next_u64().unwrap_or_else(by_clock))
}

pub(crate) fn language() -> Language {
    // These variables override each other, but sys-locale would join them all into one list.
    let variables = ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter(|_| cfg!(target_os = "linux"));
    match variables.filter_map(|name| std::env::var(name).ok()).find(|list| !list.is_empty()) {
        Some(list) => Language::first_of(list.split(':')),
        None => Language::first_of(sys_locale::get_locales()),
    }
}
