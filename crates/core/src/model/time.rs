//! Moments, in the whole seconds that Kubernetes records.

use std::{num::NonZeroU8, str::FromStr, time::Duration};

use derive_more::{Debug, Display};
use jiff::Timestamp;

/// Seconds since 1970 in five bytes, the highest first, as each record holds several. The first is stored plus one, which
/// leaves room for `None`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Display)]
#[debug("{}", self.timestamp())]
#[display("{}", self.timestamp())]
pub struct Time(NonZeroU8, [u8; 4]);

impl Time {
    pub const EARLIEST: Self = Self::packed(1);
    /// Late in the year 9999. What waits for it waits for ever.
    pub const LATEST: Self = Self::packed(253_402_207_200);

    const fn packed(seconds: i64) -> Self {
        let [.., highest, a, b, c, d] = seconds.to_be_bytes();
        Self(NonZeroU8::MIN.saturating_add(highest), [a, b, c, d])
    }

    /// `None` up to 1970: container runtimes write such times where they know none.
    pub fn from_seconds(seconds: i64) -> Option<Self> {
        let seconds = seconds.clamp(0, Self::LATEST.seconds());
        (seconds > 0).then(|| Self::packed(seconds))
    }

    pub fn seconds(self) -> i64 {
        i64::from(self.0.get() - 1) << 32 | i64::from(u32::from_be_bytes(self.1))
    }

    /// Rounds up and saturates, so that a wait is never cut short.
    pub fn after(self, wait: Duration) -> Self {
        let seconds = wait.as_nanos().div_ceil(1_000_000_000).try_into();
        let later = self.seconds().saturating_add(seconds.unwrap_or(i64::MAX));
        Self::from_seconds(later).unwrap_or(self)
    }

    /// `None` if that is before 1970.
    pub fn before(self, span: Duration) -> Option<Self> {
        Self::from_seconds(self.seconds().saturating_sub_unsigned(span.as_secs()))
    }

    /// Zero if `earlier` is not earlier.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_secs((self.seconds() - earlier.seconds()).try_into().unwrap_or(0))
    }

    pub fn timestamp(self) -> Timestamp {
        Timestamp::from_second(self.seconds()).unwrap_or(Timestamp::MAX)
    }
}

impl FromStr for Time {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let time = text.parse::<Timestamp>().ok();
        time.and_then(|time| Self::from_seconds(time.as_second()))
            .ok_or_else(|| "expected an RFC 3339 time, such as 2026-01-15T12:00:00Z".to_owned())
    }
}

impl serde::Serialize for Time {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> serde::Deserialize<'de> for Time {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        String::deserialize(input)?
            .parse()
            .map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wait_is_never_cut_short() {
        let noon: Time = "2026-01-15T13:00:00+01:00".parse().unwrap();
        let after = |wait| noon.after(wait).to_string();
        assert_eq!(after(Duration::ZERO), "2026-01-15T12:00:00Z");
        assert_eq!(after(Duration::from_millis(1)), "2026-01-15T12:00:01Z");
        assert!(after(Duration::MAX).starts_with("9999-"));
    }

    #[test]
    fn the_zero_times_of_go_and_unix_are_no_times() {
        assert!("1970-01-01T00:00:00Z".parse::<Time>().is_err());
        assert!("0001-01-01T00:00:00Z".parse::<Time>().is_err());
    }
}
