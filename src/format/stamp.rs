//! The dates in replays.

use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use crate::rules::Started;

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
    jiff::Timestamp::from_second(seconds.try_into().ok()?)
        .ok()
        .filter(|_| seconds > 0)
        .map(|time| Started::Utc(time.as_second()))
}
