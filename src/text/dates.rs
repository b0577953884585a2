//! Moments as people and scripts read them.

use std::time::SystemTime;

use jiff::Timestamp;
use jiff::tz::TimeZone;

fn timestamp(time: SystemTime) -> Timestamp {
    time.try_into().unwrap_or(Timestamp::MAX)
}

/// The player's own. The reference pictures must be the same everywhere, so the tests live in UTC.
pub(crate) fn local_zone() -> TimeZone {
    if cfg!(test) { TimeZone::UTC } else { TimeZone::system() }
}

/// In local time, by a pattern such as `%Y-%m-%d`.
pub(crate) fn local(time: SystemTime, pattern: &str) -> String {
    local_zone().to_datetime(timestamp(time)).strftime(pattern).to_string()
}

/// RFC 3339 in UTC, to the second.
pub(crate) fn for_scripts(time: SystemTime) -> String {
    format!("{:.0}", timestamp(time))
}
