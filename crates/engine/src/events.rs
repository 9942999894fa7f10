//! A Kubernetes Event for each swept app, so that its owners find out where they would look.

use std::collections::{HashMap, VecDeque};
use std::{cell::RefCell, time::Duration};

use futures_util::{StreamExt, TryStreamExt, stream};
use sweeper_cluster::{Api, IN_FLIGHT, NewEvent};
use sweeper_core::model::{Arc, Object, Phase, Text, Time};
use sweeper_core::{decide::tally, mask::AppRegex};
use tokio::{sync::Notify, time::Instant};

use super::work::Work;

/// For how long a namespace gets no Events after one has failed there.
const GIVE_UP_FOR: Duration = Duration::from_mins(1);

/// They are posted beside the deletes. An Event is a courtesy, so its failure is none of the sweep's.
#[derive(Default)]
pub struct SweptEvents {
    /// Each with the number of its work. They stay here until they have been posted.
    unposted: RefCell<VecDeque<(u64, NewEvent)>>,
    added: Notify,
}

impl SweptEvents {
    pub fn add(&self, work: &Work, regex: &AppRegex, now: Time) {
        for event in events(work, regex, now) {
            self.unposted.borrow_mut().push_back((work.number, event));
            self.added.notify_one();
        }
    }

    pub fn first_number(&self) -> Option<u64> {
        let unposted = self.unposted.borrow();
        unposted.iter().map(|(number, _)| *number).min()
    }

    /// Never returns. `progress` is told whenever some have been posted.
    pub async fn post(&self, api: &Api, progress: &Notify) {
        let mut given_up = HashMap::<Text, Instant>::new();
        loop {
            self.added.notified().await;
            let events = Vec::from_iter(self.unposted.borrow().iter().map(|(_, it)| it.clone()));
            given_up.retain(|_, since| since.elapsed() < GIVE_UP_FOR);
            for events in events.chunk_by(|a, b| a.about.namespace == b.about.namespace) {
                let namespace = events[0].about.namespace.as_str();
                let wanted = events.iter().filter(|_| !given_up.contains_key(namespace));
                let posts = stream::iter(wanted).map(Ok);
                let posts = posts.try_for_each_concurrent(IN_FLIGHT, |event| event.post(api));
                if let Err(failure) = posts.await {
                    let cause = failure.to_string();
                    tracing::info!(namespace, cause, "no Events are recorded here");
                    given_up.insert(namespace.into(), Instant::now());
                }
            }
            self.unposted.borrow_mut().drain(..events.len());
            progress.notify_one();
        }
    }
}

/// On the driver, and on the launcher too, since nobody can describe a deleted pod.
fn events(work: &Work, regex: &AppRegex, now: Time) -> Vec<NewEvent> {
    let Some(first) = work.removed.first().map(|it| (**it).clone().masked(regex)) else {
        return Vec::new();
    };
    let (app, removed) = (&work.app, || work.removed.iter().map(|it| &**it));
    let subject = first.driver.as_ref().unwrap_or(&first.object);
    let launcher = removed().find_map(|it| it.launcher.as_ref());
    let launcher = launcher.filter(|launcher| removed().all(|it| it.object.uid != launcher.uid));
    let (deleted, released): (Vec<_>, Vec<_>) = removed().partition(|it| it.is_delete());
    let actions = [("deleted", deleted), ("released", released)].into_iter();
    let actions = actions.filter(|(_, findings)| !findings.is_empty());
    let actions = actions.map(|(verb, findings)| format!("{verb} {}", tally(findings)));
    let (actions, reason) = (Vec::from_iter(actions).join(", "), first.reason);
    let cause = match first.driver.as_ref().and_then(|it| it.pod()) {
        Some(pod) if pod.phase == Phase::Deleted => ". Its driver was deleted while it ran".into(),
        Some(pod) if let Some(why) = pod.cause_of_death() => format!(". Its driver failed: {why}"),
        _ => String::new(),
    };
    let (name, id) = (&app.name, &app.id);
    let event = |about: &Arc<Object>| NewEvent {
        about: about.clone(),
        name: None,
        is_warning: false,
        reason: "Swept",
        message: format!("Spark app {name} ({id}): {actions} ({reason}){cause}"),
        at: now,
    };
    [subject].into_iter().chain(launcher).map(event).collect()
}
