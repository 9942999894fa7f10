//! Learns each app's own `spark.redaction.regex` before anything of that app is stored.
//!
//! The object that sets the regex may be deleted days before the rest of its app, and by another process. So the regex is
//! also kept in the archive, in a [`Note`].

use std::collections::{BTreeSet, HashMap};
use std::{cell::RefCell, time::Duration};

use futures_util::{StreamExt, TryStreamExt, stream};
use object_store::path::Path;
use serde::{Deserialize, Serialize};
use sweeper_cluster::IN_FLIGHT;
use sweeper_core::model::{Class, Object, Role, Text, Time};
use sweeper_core::{decide::App, mask::MASK};
use tokio::time::Instant;

use crate::writer::{Destination, NotWritten};
use crate::{file::FileWriter, layout::Part, store};

/// A note this old is written again with its app's next batch, since expiry goes by the note's timestamp.
const RENEW_AFTER: Duration = Duration::from_hours(24);

/// The regexes as text. [`MASK`] stands for the regex of an object that we may not read: it does not compile, so every
/// value of the app is masked.
pub type Regexes = BTreeSet<String>;

#[derive(Default, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Note {
    timestamp: String,
    namespace: String,
    app: String,
    /// Runs may share an id, and a later one need not have the regex of an earlier one.
    driver_uids: BTreeSet<String>,
    regexes: Regexes,
}

#[derive(Default)]
pub struct AppRegexes(RefCell<HashMap<AppKey, (Regexes, Instant)>>);

/// An app's namespace and id.
type AppKey = (Text, Text);

fn key(app: &App) -> AppKey {
    (app.namespace.clone(), app.id.clone())
}

/// The objects in which an app may set its regex. One executor is enough, since all have the same settings.
pub fn sources(app: &App) -> impl Iterator<Item = &Object> {
    let objects = || app.findings.iter().map(|finding| &*finding.object);
    let launchers = app.findings.iter().filter_map(|it| it.launcher.as_deref());
    let drivers = app.drivers.iter().map(|it| &**it);
    objects()
        .filter(|it| it.is(Class::ConfigMap) || it.is(Class::Launcher))
        .chain(objects().find(|it| it.has_role(Role::Executor)))
        .chain(drivers.filter(|it| it.has_role(Role::Driver)))
        .chain(launchers)
        .filter(|it| it.pod().is_none_or(|pod| pod.rare.may_set_a_regex))
}

fn path_of_note(at: Destination, app: &App) -> Path {
    let key = format!("{}/{}", app.namespace, app.id);
    at.cluster.note(Part::Regexes, Time::EARLIEST, &key)
}

/// The note that earlier sweeps have stored for each of these apps, in the order of `apps`.
pub async fn recall(from: Destination<'_>, apps: &[&App]) -> store::Result<Vec<Option<Note>>> {
    let paths = stream::iter(apps).map(|app| path_of_note(from, app));
    let reads = paths.map(async |path| from.writer.read_note(&path).await);
    reads.buffered(IN_FLIGHT).try_collect().await
}

impl AppRegexes {
    pub fn of(&self, app: &App) -> Regexes {
        let known = self.0.borrow().get(&key(app)).cloned();
        known.map(|(regexes, _)| regexes).unwrap_or_default()
    }

    pub fn forget_older_than(&self, age: Duration) {
        (self.0.borrow_mut()).retain(|_, (_, learned)| learned.elapsed() < age);
    }

    /// Remembers the `regexes` that the app's objects set now, together with the `stored` ones. Writes a new note if the
    /// stored one lacks any of them, or is due for renewal.
    pub async fn learn(
        &self,
        to: Destination<'_>,
        app: &App,
        mut regexes: Regexes,
        stored: Option<Note>,
    ) -> Result<(), NotWritten> {
        let (AppRegexes(known), now) = (self, to.now);
        let is_first = stored.is_none();
        let drivers = BTreeSet::from_iter(app.drivers.iter().map(|it| it.uid.to_string()));
        let is_of_this_run = |it: &Note| {
            drivers.is_empty() || it.driver_uids.is_empty() || !it.driver_uids.is_disjoint(&drivers)
        };
        let stored = stored.filter(is_of_this_run).unwrap_or_default();
        regexes.extend(stored.regexes.clone());
        match regexes.is_empty() {
            true => known.borrow_mut().remove(&key(app)),
            false => (known.borrow_mut()).insert(key(app), (regexes.clone(), Instant::now())),
        };
        // The stand-in for an unreadable object is not stored, since that object may be readable next time.
        regexes.remove(MASK);
        let is_recent = (stored.timestamp.parse()).is_ok_and(|at| now.since(at) < RENEW_AFTER);
        if regexes.is_empty() || stored.regexes == regexes && is_recent {
            return Ok(());
        }
        let file = FileWriter::of([Note {
            timestamp: now.to_string(),
            namespace: app.namespace.to_string(),
            app: app.id.to_string(),
            driver_uids: drivers,
            regexes,
        }]);
        match to.writer.put(&path_of_note(to, app), file).await {
            // Some stores allow a new file but refuse to replace one, and that must not stop the app's deletes.
            Err(NotWritten(_, cause)) if !is_first || cause.is_about_one_place => Ok(()),
            written => written,
        }
    }
}
