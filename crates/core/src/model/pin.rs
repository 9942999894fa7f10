//! How long a pin keeps an object.

use std::time::Duration;

use jiff::{Timestamp, civil::Date, tz::TimeZone};

use super::{Text, Time};

pub const KEEP_ANNOTATION: &str = "spark-sweeper/keep";

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Pin {
    #[default]
    None,
    Forever,
    Until(Time),
    /// It may be a mistyped pin, so it counts as `Forever`.
    Unreadable(Text),
    /// The key is no mark that this object can have, but looks like one. It too counts as `Forever`.
    StrayKey,
}

impl Pin {
    pub fn parse(value: &str) -> Self {
        match value {
            "true" => Self::Forever,
            "false" => Self::None,
            _ => end_of(value).map_or_else(|| Self::Unreadable(value.into()), Self::Until),
        }
    }

    pub fn holds(&self, has_come: impl Fn(Time) -> bool) -> bool {
        match self {
            Self::None => false,
            Self::Forever | Self::Unreadable(_) | Self::StrayKey => true,
            Self::Until(end) => !has_come(*end),
        }
    }
}

fn end_of(value: &str) -> Option<Time> {
    const DAY: Duration = Duration::from_secs(24 * 60 * 60);
    // jiff also reads `20260115` and a time without a zone as dates. Neither is promised.
    let (start, length) = if value.len() == "2026-01-15".len() {
        let date = Date::strptime("%Y-%m-%d", value).ok()?;
        (TimeZone::UTC.to_timestamp(date.into()).ok()?, DAY)
    } else {
        let time: Timestamp = value.parse().ok()?;
        let fraction = time.subsec_nanosecond().unsigned_abs();
        (time, Duration::new(0, fraction))
    };
    Some(Time::from_seconds(start.as_second())?.after(length))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holds(value: &str, now: &str) -> bool {
        Pin::parse(value).holds(|end| end <= now.parse().unwrap())
    }

    #[test]
    fn a_date_includes_its_whole_utc_day() {
        assert!(holds("2026-01-15", "2026-01-15T23:59:59Z"));
        assert!(!holds("2026-01-15", "2026-01-16T00:00:00Z"));
    }

    #[test]
    fn a_time_ends_at_that_moment_in_its_own_zone() {
        assert!(holds("2026-01-15T12:00:00-05:00", "2026-01-15T16:59:59Z"));
        assert!(!holds("2026-01-15T12:00:00-05:00", "2026-01-15T17:00:00Z"));
        assert!(holds("2026-01-15T12:00:00.5Z", "2026-01-15T12:00:00Z"));
    }

    #[test]
    fn only_false_is_no_pin() {
        assert!(!holds("false", "2026-01-15T12:00:00Z"));
        for value in [
            "",
            "no",
            "False",
            "2020-02-30",
            "2020-01-01T00:00:00",
            "20200101",
        ] {
            assert_eq!(Pin::parse(value), Pin::Unreadable(value.into()));
            assert!(holds(value, "2026-01-15T12:00:00Z"));
        }
    }
}
