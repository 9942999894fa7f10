//! When the daemon sweeps.

use std::time::Duration;

use chrono::{DateTime, Utc};
use croner::parser::{CronParser, Seconds};

use super::Span;
use super::values::{DURATION_PATTERN, from_text};
use crate::model::Time;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Schedule {
    Every(Duration),
    /// Six-field expressions for tokio-cron-scheduler. A sweep is due when any of them fires.
    Cron(Vec<String>),
}

from_text!(
    Schedule,
    "A duration of 1s or more, or a five-field cron expression in UTC.",
    format!(r"^({DURATION_PATTERN}|\S+( +\S+){{4}})$")
);

const LONGEST_PERIOD: Duration = Duration::from_secs(366 * 24 * 60 * 60);

impl Schedule {
    fn parse(text: &str) -> Result<Self, String> {
        match text.parse() {
            Ok(Span(period)) if (Duration::from_secs(1)..=LONGEST_PERIOD).contains(&period) => {
                Ok(Self::Every(period))
            }
            Ok(_) => Err(format!("the schedule `{text}` is not between 1s and 366d")),
            Err(error) if !text.trim().contains([' ', '*', '@']) => Err(error),
            Err(_) => cron(text).map(Self::Cron),
        }
    }

    /// The time until the next sweep. For cron it counts from now. For a duration it is the whole period, as if a sweep
    /// had just begun.
    pub fn time_to_next(&self) -> Option<Duration> {
        let now = Utc::now();
        Some(match self {
            Self::Every(period) => *period,
            Self::Cron(_) => (self.first_after(now)? - now).to_std().unwrap_or_default(),
        })
    }

    /// The first moment from `earliest` on at which a delete is allowed. Only cron restricts that.
    pub fn first_chance_from(&self, earliest: Time) -> Time {
        let before = DateTime::from_timestamp(earliest.seconds() - 1, 0);
        let first = before.and_then(|before| self.first_after(before));
        let first = first.and_then(|first| Time::from_seconds(first.timestamp()));
        first.unwrap_or(earliest)
    }

    fn first_after(&self, moment: DateTime<Utc>) -> Option<DateTime<Utc>> {
        let Self::Cron(expressions) = self else {
            return None;
        };
        let crons = expressions.iter().flat_map(|it| parser().parse(it));
        crons
            .flat_map(|it| it.find_next_occurrence(&moment, false))
            .min()
    }
}

/// With the settings that tokio-cron-scheduler uses.
fn parser() -> CronParser {
    let settings = CronParser::builder().seconds(Seconds::Required);
    settings.dom_and_dow(true).build()
}

fn cron(text: &str) -> Result<Vec<String>, String> {
    let [minute, hour, day, month, weekday] = text.split_whitespace().collect::<Vec<_>>()[..]
    else {
        return Err(format!(
            "the schedule `{text}` is neither a duration nor five cron fields (minute hour day month weekday)"
        ));
    };
    // If both the day and the weekday are restricted, standard cron fires when either matches, but tokio-cron-scheduler
    // only when both do. So each gets an expression of its own.
    let days = if day.starts_with(['*', '?']) || weekday.starts_with(['*', '?']) {
        vec![(day, weekday)]
    } else {
        vec![(day, "*"), ("*", weekday)]
    };
    let mut firing = Vec::new();
    for (day, weekday) in days {
        let expression = format!("0 {minute} {hour} {day} {month} {weekday}");
        let fault = |error| format!("the schedule `{text}` is no cron expression: {error}");
        let parsed = parser().parse(&expression).map_err(fault)?;
        let first = parsed.find_next_occurrence(&DateTime::UNIX_EPOCH, false);
        firing.extend(first.is_ok().then_some(expression));
    }
    if firing.is_empty() {
        return Err(format!("the schedule `{text}` never fires"));
    }
    Ok(firing)
}
