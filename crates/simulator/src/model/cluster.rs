//! What the namespaces share: the clock, the pause, and the story, which lists all that happened and is printed when a
//! history fails.

use std::sync::LazyLock;

use serde_json::json;

use super::job::Revision;
use super::kind::Kind;
use super::namespace::Namespace;
use super::neighbours::store_with_neighbours;
use super::object::{Object, Purpose};
use super::store::Store;
use crate::script::{History, Move, Round, Step};

/// 2026-01-15T00:00:00Z.
const START: i64 = 1_768_435_200;

#[derive(Clone)]
pub struct Cluster {
    pub namespaces: Vec<Namespace>,
    pub paused: bool,
    story: Vec<(i64, String)>,
}

impl Cluster {
    pub fn new(history: &History) -> Self {
        static STORES: LazyLock<[Store; 2]> =
            LazyLock::new(|| ["jobs", "twin"].map(|name| store_with_neighbours(name, START)));
        Self {
            namespaces: STORES[..=usize::from(history.two_namespaces)]
                .iter()
                .map(|store| Namespace::new(store.clone(), history))
                .collect(),
            paused: false,
            story: Vec::new(),
        }
    }

    pub fn now(&self) -> i64 {
        self.namespaces[0].store.now
    }

    pub fn revision(&self) -> Revision {
        let revisions = self.namespaces.iter().map(|it| it.store.revision);
        revisions.max().unwrap_or_default()
    }

    pub fn set_now(&mut self, now: i64) {
        for namespace in &mut self.namespaces {
            namespace.store.now = now;
        }
    }

    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.namespaces
            .iter()
            .flat_map(|namespace| namespace.store.all())
    }

    pub fn lease(&self) -> Object {
        let mut lease =
            Object::new(Kind::Lease, "spark-sweeper", Purpose::Stranger).spec(json!({}));
        lease.namespace = "spark-sweeper";
        lease.annotations.extend(
            self.paused
                .then(|| ("spark-sweeper/paused", "incident".into())),
        );
        lease
    }

    /// Changes one namespace, and keeps the other's clock and the story in step with it.
    pub fn change<T>(&mut self, index: usize, change: impl FnOnce(&mut Namespace) -> T) -> T {
        let (count, revision) = (self.namespaces.len(), self.revision());
        let namespace = &mut self.namespaces[index % count];
        // Revisions are counted across namespaces, since a watch of the whole cluster resumes from a single number.
        namespace.store.revision = revision;
        let result = change(namespace);
        let (name, now) = (namespace.name(), namespace.store.now);
        let place = |(at, line)| {
            if count > 1 {
                (at, format!("[{name}] {line}"))
            } else {
                (at, line)
            }
        };
        self.story.extend(namespace.news.drain(..).map(place));
        self.set_now(now);
        result
    }

    pub fn play(&mut self, Step { namespace, what }: Step) {
        match what {
            Move::Wait(seconds) => return self.wait(seconds),
            Move::Pause => self.set_paused(true),
            Move::Relent => self.set_paused(false),
            _ => {}
        }
        self.change(namespace, |namespace| namespace.play(what));
    }

    /// Plays a round's steps and its wait. The caller runs the sweep.
    pub fn play_round(&mut self, round: &Round) {
        round.steps.iter().for_each(|&step| self.play(step));
        self.wait(round.wait);
    }

    pub fn wait(&mut self, seconds: i64) {
        self.before_waiting(seconds);
        self.set_now(self.now() + 1 + seconds);
    }

    pub fn before_waiting(&mut self, seconds: i64) {
        for index in 0..self.namespaces.len() {
            self.change(index, |namespace| namespace.before_waiting(seconds));
        }
    }

    fn set_paused(&mut self, paused: bool) {
        if std::mem::replace(&mut self.paused, paused) != paused {
            self.tell(
                if paused {
                    "an admin pauses the sweeper"
                } else {
                    "the pause ends"
                }
                .into(),
            );
        }
    }

    /// Ends every job that is not marked `outlives`, so that everything it leaves behind should be swept.
    pub fn wind_up(&mut self) {
        self.set_paused(false);
        for index in 0..self.namespaces.len() {
            self.change(index, Namespace::wind_up);
        }
    }

    pub fn tell(&mut self, line: String) {
        self.story.push((self.now(), line));
    }

    pub fn story(&self) -> String {
        let line = |(at, line): &(i64, String)| {
            let at = at - START;
            format!(
                "{:3}:{:02}:{:02}  {line}\n",
                at / 3600,
                at / 60 % 60,
                at % 60
            )
        };
        self.story.iter().map(line).collect()
    }
}
