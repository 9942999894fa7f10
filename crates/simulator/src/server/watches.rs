//! The server's watches. Each kind's events are in order, and there is no order between kinds.

use std::sync::Arc;

use strum::IntoEnumIterator;
use tokio::sync::Notify;
use tokio::time::{Duration, Instant};

use super::reply::Reply;
use super::request::{Request, render};
use super::staleness::Staleness;
use crate::model::{Change, Cluster, Kind, Revision, Uid};
use crate::script::{Misfortune, Watched};
use crate::tally::Tally;

const BOOKMARK_EVERY: Duration = Duration::from_secs(60);

#[derive(Clone, Copy)]
pub struct WatchId(usize);

pub enum Next {
    Chunk(String),
    /// Nothing to send until that time, or until a change is notified.
    Wait(Instant, Arc<Notify>),
    End,
    Reset,
}

#[derive(Default)]
pub struct Watches {
    /// A daemon that is refused a watch polls for an hour.
    pub was_forbidden: bool,
    /// A list has included a garbled item that does not really exist. No event will remove it from the daemon's cache,
    /// so only another list can.
    pub has_garbled_item: bool,
    pub staleness: Staleness,
    /// When the cluster last changed, by its own clock.
    pub last_change: i64,
    /// The cluster's revision, each time that it moved on.
    timeline: Vec<(Instant, Revision)>,
    /// By kind.
    logs: Vec<Log>,
    watches: Vec<Watch>,
    revision: Revision,
    /// The newest event that any watch has sent, and when.
    newest_sent: Option<(Revision, Instant)>,
    one_event_a_chunk: bool,
}

#[derive(Default)]
struct Log {
    changes: Vec<(Instant, Change)>,
    /// The revision that this kind's watch had reached, noted each time that it began or sent something.
    positions: Vec<(Instant, Revision)>,
    lag: Duration,
    /// No watch can start from before this.
    forgotten_up_to: Revision,
    /// The newest watch. The daemon has dropped the others.
    watch: Option<WatchId>,
}

struct Watch {
    kind: Kind,
    metadata_only: bool,
    from: Revision,
    sent_up_to: Revision,
    /// `None` unless it asked for bookmarks.
    next_bookmark: Option<Instant>,
    ends: Instant,
    state: State,
    news: Arc<Notify>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Open,
    Silent,
    Expired,
    Breaking,
    Broken,
    Ended,
}

fn is_among(kind: Kind, watched: Watched) -> bool {
    let group = match kind {
        Kind::Pod => Watched::Pods,
        Kind::KubeflowApp | Kind::ApacheApp => Watched::Launchers,
        Kind::Workload | Kind::VolcanoGroup | Kind::CoschedulingGroup => Watched::Reservations,
        _ => Watched::TheRest,
    };
    watched == Watched::All || watched == group
}

fn event(event_type: &str, object: &str) -> String {
    [r#"{"type":""#, event_type, r#"","object":"#, object, "}\n"].concat()
}

impl Watches {
    /// Starts to record the cluster's changes, so that a watch can begin from its present revision.
    pub fn new(one_event_a_chunk: bool, cluster: &mut Cluster) -> Self {
        for namespace in &mut cluster.namespaces {
            namespace.store.journal = Some(Vec::new());
        }
        Self {
            logs: Kind::iter().map(|_| Log::default()).collect(),
            revision: cluster.revision(),
            one_event_a_chunk,
            ..Self::default()
        }
    }

    /// Must be called after every change to the cluster, or the watches would miss it.
    pub fn take_changes(&mut self, cluster: &mut Cluster) {
        if self.timeline.last().map(|it| it.1) != Some(cluster.revision()) {
            self.timeline.push((Instant::now(), cluster.revision()));
        }
        let journals = cluster
            .namespaces
            .iter_mut()
            .flat_map(|it| &mut it.store.journal);
        let mut changes: Vec<_> = journals.flat_map(|journal| journal.drain(..)).collect();
        changes.sort_by_key(|change| change.object.revision);
        for change in changes {
            (self.revision, self.last_change) = (change.object.revision, cluster.now());
            let log = &mut self.logs[change.object.kind as usize];
            log.changes.push((Instant::now(), change));
            log.watch
                .iter()
                .for_each(|id| self.watches[id.0].news.notify_one());
        }
    }

    pub fn open(&mut self, kind: Kind, request: &Request, tally: &mut Tally) -> WatchId {
        let number = |key| {
            let value = request.parameter(key).and_then(|value| value.parse().ok());
            value.unwrap_or_else(|| panic!("a watch needs a number as its {key}"))
        };
        let (id, from, now) = (
            WatchId(self.watches.len()),
            number("resourceVersion"),
            Instant::now(),
        );
        let log = &mut self.logs[kind as usize];
        let before = log.watch.replace(id).map(|id| &self.watches[id.0]);
        if before.is_some_and(|it| it.state == State::Ended && it.sent_up_to == from) {
            tally.add("watches: resumed");
        }
        log.positions.push((now, from));
        self.watches.push(Watch {
            kind,
            metadata_only: request.metadata_only,
            from,
            sent_up_to: from,
            next_bookmark: request
                .parameter("allowWatchBookmarks")
                .map(|_| now + BOOKMARK_EVERY),
            ends: now + Duration::from_secs(number("timeoutSeconds")),
            state: if from < log.forgotten_up_to {
                State::Expired
            } else {
                State::Open
            },
            news: Arc::default(),
        });
        id
    }

    pub fn suffer(&mut self, misfortune: Misfortune) {
        let (watched, state) = match misfortune {
            Misfortune::Lag(watched, _) => (watched, State::Open),
            Misfortune::Silence(watched) => (watched, State::Silent),
            Misfortune::Expiry(watched) => (watched, State::Expired),
            Misfortune::Break(watched) => (watched, State::Breaking),
            Misfortune::Restart { .. } | Misfortune::Store(_) => return,
        };
        for kind in Kind::iter().filter(|&kind| is_among(kind, watched)) {
            let log = &mut self.logs[kind as usize];
            match misfortune {
                Misfortune::Lag(_, seconds) => log.lag = Duration::from_secs(seconds),
                Misfortune::Expiry(_) => log.forgotten_up_to = self.revision,
                _ => {}
            }
            if let Some(watch) = log.watch.map(|id| &mut self.watches[id.0])
                && watch.state == State::Open
            {
                watch.state = state;
                watch.news.notify_one();
            }
        }
    }

    /// The objects of this namespace whose creation a watch has yet to send.
    pub fn unannounced(&self, namespace: &str) -> Vec<Uid> {
        let unsent = self.logs.iter().flat_map(|log| {
            let sent_up_to = log.watch.map(|id| self.watches[id.0].sent_up_to);
            let changes = log.changes.iter().map(|(_, change)| change);
            changes.filter(move |it| sent_up_to.is_some_and(|sent| it.object.revision > sent))
        });
        unsent
            .filter(|it| it.event_type == "ADDED" && it.object.namespace == namespace)
            .map(|it| it.object.uid)
            .collect()
    }

    pub fn revision_before(&self, moment: Instant) -> Revision {
        let earlier = &self.timeline[..self.timeline.partition_point(|&(at, _)| at < moment)];
        earlier.last().map_or(0, |&(_, revision)| revision)
    }

    /// The revision that the kind's watch had reached before `moment`, or the lowest since then, because a new list can
    /// set the cache back.
    pub fn sent_before(&self, kind: Kind, moment: Instant) -> Revision {
        let positions = &self.logs[kind as usize].positions;
        let earlier = positions.partition_point(|&(at, _)| at < moment);
        let since = earlier.checked_sub(1).map(|last| &positions[last..]);
        let revisions = since.into_iter().flatten().map(|&(_, revision)| revision);
        revisions.min().unwrap_or(0)
    }

    pub fn lags(&self) -> bool {
        self.logs.iter().any(|log| !log.lag.is_zero())
    }

    pub fn next(&mut self, id: WatchId, tally: &mut Tally) -> Next {
        let watch = &mut self.watches[id.0];
        match watch.state {
            State::Open => self.next_of_an_open_watch(id, tally),
            State::Silent => {
                let log = &self.logs[watch.kind as usize];
                if let Some((_, last)) = log.changes.last()
                    && last.object.revision > watch.sent_up_to
                {
                    watch.sent_up_to = last.object.revision;
                    tally.add("watches: events lost in silence");
                }
                Next::Wait(
                    Instant::now() + Duration::from_hours(24),
                    watch.news.clone(),
                )
            }
            State::Expired => {
                watch.state = State::Ended;
                tally.add("watches: expired");
                Next::Chunk(event("ERROR", &Reply::failure(410, "Expired").body))
            }
            State::Breaking => {
                watch.state = State::Broken;
                Next::Chunk(r#"{"type":"MODIFIED","object":{"metadata":{"name":"#.into())
            }
            State::Broken => {
                tally.add("watches: broken");
                Next::Reset
            }
            State::Ended => Next::End,
        }
    }

    fn next_of_an_open_watch(&mut self, id: WatchId, tally: &mut Tally) -> Next {
        let (watch, now) = (&mut self.watches[id.0], Instant::now());
        let log = &self.logs[watch.kind as usize];
        let unsent = &log.changes[log
            .changes
            .partition_point(|(_, it)| it.object.revision <= watch.sent_up_to)..];
        let ready = unsent.iter().take_while(|(at, _)| *at + log.lag <= now);
        let mut chunk = String::new();
        for (at, Change { event_type, object }) in ready.take(if self.one_event_a_chunk {
            1
        } else {
            usize::MAX
        }) {
            chunk += &event(event_type, &render(object, watch.metadata_only));
            watch.sent_up_to = object.revision;
            tally.add(if watch.metadata_only {
                "watches: events of metadata"
            } else {
                "watches: events of whole objects"
            });
            if !log.lag.is_zero() && *at < now {
                tally.add("watches: events that lagged");
            }
            match self.newest_sent {
                Some((newest, sent)) if newest > object.revision && sent < now => {
                    tally.add("watches: events that another kind overtook")
                }
                Some((newest, _)) if newest > object.revision => {}
                _ => self.newest_sent = Some((object.revision, now)),
            }
        }
        // As with a real server whose etcd reports no progress: a kind in which nothing has changed gets no bookmark.
        let has_changed = watch.sent_up_to > watch.from || !unsent.is_empty();
        let next_bookmark = watch.next_bookmark.filter(|_| has_changed);
        if chunk.is_empty() && next_bookmark.is_some_and(|at| at <= now) {
            // A bookmark must not name a revision beyond an event that has yet to be sent.
            let up_to = unsent
                .first()
                .map_or(self.revision, |(_, it)| it.object.revision - 1);
            (watch.sent_up_to, watch.next_bookmark) =
                (up_to.max(watch.sent_up_to), Some(now + BOOKMARK_EVERY));
            chunk = event(
                "BOOKMARK",
                &format!(
                    r#"{{"metadata":{{"resourceVersion":"{}"}}}}"#,
                    watch.sent_up_to
                ),
            );
            tally.add("watches: bookmarks");
        }
        if !chunk.is_empty() || watch.ends <= now {
            if watch.kind == Kind::Pod {
                self.staleness.note_heard();
            }
            let positions = &mut self.logs[watch.kind as usize].positions;
            positions.push((now, watch.sent_up_to));
            if chunk.is_empty() {
                watch.state = State::Ended;
                return Next::End;
            }
            return Next::Chunk(chunk);
        }
        let next_event = unsent.first().map(|(at, _)| *at + log.lag);
        let times = [next_event, next_bookmark].into_iter().flatten();
        Next::Wait(times.fold(watch.ends, Instant::min), watch.news.clone())
    }
}
