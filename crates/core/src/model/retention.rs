//! The mark by which an app's author says how long its finished pods should stay.

use std::time::Duration;

use super::Text;

pub const RETENTION_ANNOTATION: &str = "spark-sweeper/retention";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum RetentionWish {
    For(Duration),
    Never,
    /// It may be a mistyped wish to keep the pods, so it counts as `Never`.
    Unreadable(Text),
}

impl RetentionWish {
    /// The longer of this wish and a retention. `None` is for ever.
    pub fn lengthen(&self, retention: Duration) -> Option<Duration> {
        match self {
            Self::For(wished) => Some(retention.max(*wished)),
            Self::Never | Self::Unreadable(_) => None,
        }
    }
}
