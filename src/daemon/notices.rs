//! Tracks the alerts for Alertmanager: repeats each while its suspect lasts, and resolves it afterwards.

use std::{collections::BTreeMap, mem, time::Duration};

use serde_json::{Value, json};
use sweeper_core::model::{Reason, Time};
use sweeper_report::{Alert, AlertLabels};

/// Alertmanager resolves an alert that nobody has sent again for this long, as after a change of leader.
const LASTS: Duration = Duration::from_mins(20);
/// An app that ends normally, or replaces its last executor, has these reasons for some seconds. So their alerts are
/// sent only once they are seen in a second round.
const FLEETING: [Reason; 2] = [Reason::ContextStopped, Reason::NoExecutors];

#[derive(Default)]
pub struct Notices(BTreeMap<AlertLabels, Notice>);

struct Notice {
    alert: Alert,
    first_seen: Time,
    /// When it was last sent as firing.
    renewed: Option<Time>,
    /// The last message resolved it. That is repeated until a message reaches Alertmanager.
    is_over: bool,
}

impl Notices {
    /// The message for Alertmanager. An earlier alert that is not among `alerts` is resolved only if `could_be_seen`,
    /// since it may be missing merely because something could not be read.
    pub fn message(
        &mut self,
        alerts: Vec<Alert>,
        could_be_seen: impl Fn(&Alert) -> bool,
        now: Time,
    ) -> Vec<Value> {
        let (mut earlier, mut message) = (mem::take(&mut self.0), Vec::new());
        for alert in alerts {
            let first_seen = earlier.remove(&alert.labels).map(|it| it.first_seen);
            let may_pass =
                first_seen.is_none() && alert.suspect.is_some_and(|it| FLEETING.contains(&it));
            let notice = Notice {
                alert,
                first_seen: first_seen.unwrap_or(now),
                renewed: (!may_pass).then_some(now),
                is_over: false,
            };
            message.extend(notice.renewed.map(|_| notice.ending_at(now.after(LASTS))));
            self.0.insert(notice.alert.labels.clone(), notice);
        }
        earlier.retain(|_, it| it.renewed.is_some_and(|at| now.since(at) < LASTS));
        for (labels, mut notice) in earlier {
            notice.is_over = could_be_seen(&notice.alert);
            message.extend(notice.is_over.then(|| notice.ending_at(now)));
            self.0.insert(labels, notice);
        }
        message
    }

    pub fn note_that_it_arrived(&mut self) {
        self.0.retain(|_, notice| !notice.is_over);
    }
}

impl Notice {
    fn ending_at(&self, end: Time) -> Value {
        let Alert {
            labels,
            summary,
            description,
            ..
        } = &self.alert;
        json!({
            "labels": labels,
            "annotations": {"summary": summary, "description": description},
            "startsAt": self.first_seen.min(end),
            "endsAt": end,
        })
    }
}
