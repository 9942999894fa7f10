//! Why the daemon has no report to serve, or only an old one, in words.

use serde::Serialize;
use sweeper_cluster::lease::host_of;
use sweeper_core::model::Time;
use sweeper_report::{Banner, duration};
use tokio::time::Instant;

#[derive(Default)]
pub enum Role {
    /// Also before the election's first round, and without an election.
    #[default]
    Leader,
    /// Has the identity of the Lease's holder, if that is known.
    Standby(Option<String>),
    /// The Lease cannot be read or written. Has the cause.
    CannotElect(String),
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct FailedSweep {
    pub at: Time,
    pub cause: String,
    pub in_a_row: usize,
    #[serde(skip)]
    pub ended: Instant,
}

/// No pod can be read, so the report is the last one from before.
#[derive(Serialize)]
pub struct Blindness {
    pub since: Time,
    pub cause: String,
}

impl Blindness {
    pub fn banner(&self) -> Banner {
        Banner {
            title: format!("Pods have been unreadable since {}", self.since),
            text: "The report below is the last one from before, and may be out of date. Nothing is deleted meanwhile.".to_owned(),
            cause: Some(self.cause.clone()),
        }
    }
}

impl FailedSweep {
    pub fn banner(&self, has_a_report: bool, blindness: Option<&Blindness>) -> Banner {
        let title = match (self.in_a_row, has_a_report) {
            (1, false) => "The first sweep failed".to_owned(),
            (1, true) => "The last sweep failed".to_owned(),
            (number, false) => {
                format!("The first sweep failed, and so did each since: {number} in a row")
            }
            (number, true) => format!("The last sweep failed, which makes {number} in a row"),
        };
        let report = match has_a_report {
            true => "The report below is from before, and may be out of date.",
            false => "There is no report yet.",
        };
        let blind = blindness.map(|it| format!(" Pods have been unreadable since {}.", it.since));
        let blind = blind.unwrap_or_default();
        let when = duration(self.ended.elapsed());
        Banner {
            title,
            text: format!(
                "It ended {when} ago, at {}.{blind} {report} The next sweep is on the schedule.",
                self.at
            ),
            cause: Some(self.cause.clone()),
        }
    }
}

impl Role {
    /// The banner of a daemon that has neither a report nor a failed sweep to show.
    pub fn banner(&self) -> Banner {
        let (title, text, cause) = match self {
            Self::Leader => (
                "Starting",
                "The cluster has not been listed yet. The report will be here.".to_owned(),
                None,
            ),
            Self::Standby(leader) => {
                let host = leader.as_deref().map(host_of);
                let host = host.map(|host| format!(", {host},")).unwrap_or_default();
                let text = format!("Only the leader{host} sweeps and has a report.");
                ("This replica is a standby", text, None)
            }
            Self::CannotElect(cause) => (
                "The election failed",
                "This replica cannot read or write the Lease, so it does not sweep and has no report.".to_owned(),
                Some(cause.clone()),
            ),
        };
        Banner {
            title: title.to_owned(),
            text,
            cause,
        }
    }
}
