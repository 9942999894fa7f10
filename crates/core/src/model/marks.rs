//! The labels and annotations by which a person keeps an object: pins, and wishes for a retention.

use std::time::Duration;

use itertools::chain;
use jiff::{Timestamp, civil::Date, tz::TimeZone};

use super::{Text, Time};

pub const KEEP_ANNOTATION: &str = "spark-sweeper/keep";
/// By it, an app's author says how long its finished pods should stay.
pub const RETENTION_ANNOTATION: &str = "spark-sweeper/retention";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Place {
    Annotation,
    Label,
}

/// One label or annotation that pins.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PinMark {
    pub place: Place,
    pub key: Text,
    pub pin: Pin,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Marks {
    /// The object is pinned while any of them holds.
    pub pins: Vec<PinMark>,
    pub retention_annotation: Option<RetentionWish>,
    /// Tools copy labels from one object to another, so this one can only lengthen a retention.
    pub retention_label: Option<RetentionWish>,
}

impl Marks {
    pub(super) const NONE: &Self = &Self {
        pins: Vec::new(),
        retention_annotation: None,
        retention_label: None,
    };

    pub fn is_empty(&self) -> bool {
        self == Self::NONE
    }

    pub fn pins_that_hold(
        &self,
        has_come: impl Fn(Time) -> bool,
    ) -> impl Iterator<Item = &PinMark> {
        self.pins.iter().filter(move |it| it.pin.holds(&has_come))
    }

    pub fn retention_wishes(&self) -> impl Iterator<Item = &RetentionWish> {
        chain(&self.retention_annotation, &self.retention_label)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Pin {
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

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum RetentionWish {
    For(Duration),
    Never,
    /// It may be a mistyped wish to keep the pods, so it counts as `Never`.
    Unreadable(Text),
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
