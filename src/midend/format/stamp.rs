//! The dates in replays.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use crate::engine::rules::{Millis, Record, Started, Zone};

/// From the year, month, day, hour, minute and second on the player's clock. `None` if there is no such moment.
pub(super) fn local([year, month, day, hour, minute, second]: [usize; 6]) -> Option<Started> {
    let small = |number| i8::try_from(number).ok();
    let time = DateTime::new(
        year.try_into().ok()?,
        small(month)?,
        small(day)?,
        small(hour)?,
        small(minute)?,
        small(second)?,
        0,
    );
    Some(Started::Local(TimeZone::UTC.to_timestamp(time.ok()?).ok()?.as_second()))
}

/// Arbiter's `day.month.year.hour:minute:second`, and whatever follows.
pub(super) fn arbiter(text: &str) -> Option<Started> {
    let numbers: Option<Vec<usize>> = text.split(['.', ':']).take(6).map(|number| number.trim().parse().ok()).collect();
    let [day, month, year, hour, minute, second] = numbers?.try_into().ok()?;
    local([year, month, day, hour, minute, second])
}

/// From seconds since 1970. Programs write 0 for a date that they do not know.
pub(super) fn utc(seconds: u64) -> Option<Started> {
    Timestamp::from_second(seconds.try_into().ok()?)
        .ok()
        .filter(|_| seconds > 0)
        .map(|time| Started::Utc(time.as_second()))
}

/// Writes a date and time. It has no offset from UTC where none is known.
pub(crate) fn rfc_3339(started: Started) -> Option<String> {
    match started {
        Started::Utc(seconds) => Some(Timestamp::from_second(seconds).ok()?.to_string()),
        Started::Local(seconds) => Some(TimeZone::UTC.to_datetime(Timestamp::from_second(seconds).ok()?).to_string()),
    }
}

pub(super) fn from_rfc_3339(text: &str) -> Option<Started> {
    match text.parse::<Timestamp>() {
        Ok(moment) => Some(Started::Utc(moment.as_second())),
        Err(_) => Some(Started::Local(TimeZone::UTC.to_timestamp(text.parse().ok()?).ok()?.as_second())),
    }
}

/// In milliseconds since 1970. A reading of some player's clock is taken to be in `zone`.
pub(super) fn beginning(record: &Record, zone: Zone) -> Option<Millis> {
    let seconds = match record.origin.started {
        Some(Started::Utc(seconds)) => seconds,
        Some(Started::Local(seconds)) => zone.utc(seconds),
        None => return record.origin.ended?.checked_sub(record.time),
    };
    Timestamp::from_second(seconds).ok()?.as_millisecond().try_into().ok()
}

/// When a game was last played, in milliseconds since 1970.
pub(crate) fn ending(record: &Record, zone: Zone) -> Option<Millis> {
    record.origin.ended.or_else(|| beginning(record, zone)?.checked_add(record.time))
}
