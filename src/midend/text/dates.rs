//! Moments as people and scripts read them.

use crate::engine::puzzle::Day;
use std::time::SystemTime;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;

use crate::midend::message::Date;

fn on_the_clock(Date(seconds): Date) -> DateTime {
    Offset::UTC.to_datetime(Timestamp::from_second(seconds).unwrap_or(Timestamp::MAX))
}

pub(crate) fn day(date: Date) -> String {
    on_the_clock(date).date().to_string()
}

pub(crate) fn of_day(Day(days): Day) -> String {
    day(Date(i64::from(days) * Date::DAY))
}

/// The month of a date, counted from the January of the year 0.
pub(crate) fn month_number(date: Date) -> i32 {
    let time = on_the_clock(date);
    i32::from(time.year()) * 12 + i32::from(time.month()) - 1
}

/// The year and the month of such a number, as in `2026-12`.
pub(crate) fn month(number: i32) -> String {
    format!("{}-{:02}", number.div_euclid(12), number.rem_euclid(12) + 1)
}

pub(super) fn minute(date: Date) -> String {
    let time = on_the_clock(date);
    format!("{} {:02}:{:02}", time.date(), time.hour(), time.minute())
}

pub(crate) fn for_file_names(date: Date) -> String {
    on_the_clock(date).to_string().replace(['-', ':'], "").replace('T', "-")
}

/// RFC 3339 in UTC, to the second.
pub(crate) fn for_scripts(time: SystemTime) -> String {
    format!("{:.0}", time.try_into().unwrap_or(Timestamp::MAX))
}
