//! Learns each app's own `spark.redaction.regex` before anything of that app is stored.
//!
//! The object that sets it may go days before the rest of its app, in another process. So it is kept in the archive too.

use std::collections::{BTreeSet, HashMap};
use std::{cell::RefCell, rc::Rc, time::Duration};

use futures_util::{StreamExt, TryStreamExt, stream};
use object_store::path::Path;
use serde::{Deserialize, Serialize};
use sweeper_cluster::IN_FLIGHT;
use sweeper_core::model::{Class, Object, Role, Text, Time};
use sweeper_core::{decide::App, mask::AppRegex, mask::MASK};
use tokio::time::Instant;

use crate::layout::{ClusterFolder, Part};
use crate::writer::{NotWritten, Writer};
use crate::{StoreError, file::FileWriter, service::TIDY_EVERY};

/// So that expiry does not take the regex of an app that lives on.
const RENEW_AFTER: Duration = Duration::from_hours(24);
/// A company's thousands of apps have one regex, and a compiled one can be large.
const MOST_COMPILED: usize = 32;

/// As they are written. [`MASK`] stands for one that may not be read, and does not compile.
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
pub struct AppRegexes {
    by_app: RefCell<HashMap<(Text, Text), (Regexes, Instant)>>,
    compiled: RefCell<HashMap<Regexes, Rc<AppRegex>>>,
}

fn key(app: &App) -> (Text, Text) {
    (app.namespace.clone(), app.id.clone())
}

fn path(cluster: &ClusterFolder, app: &App) -> Path {
    let key = format!("{}/{}", app.namespace, app.id);
    cluster.note(Part::Regexes, Time::EARLIEST, &key)
}

/// The objects in which an app may set its regex. All its executors have the same settings.
pub fn sources(app: &App) -> impl Iterator<Item = &Object> {
    let objects = || app.findings.iter().map(|finding| &*finding.object);
    let launchers = app.findings.iter().filter_map(|it| it.launcher.as_deref());
    let drivers = app.drivers.iter().map(|it| &**it);
    objects()
        .filter(|it| it.is(Class::ConfigMap) || it.is(Class::Launcher))
        .chain(objects().find(|it| it.has_role(Role::Executor)))
        .chain(drivers.filter(|it| it.has_role(Role::Driver)))
        .chain(launchers)
}

/// What earlier sweeps have stored for these apps, in their order.
pub async fn recall(
    writer: &Writer,
    cluster: &ClusterFolder,
    apps: &[&App],
) -> Result<Vec<Option<Note>>, StoreError> {
    let reads = stream::iter(apps).map(async |app| writer.read_note(&path(cluster, app)).await);
    reads.buffered(IN_FLIGHT).try_collect().await
}

impl AppRegexes {
    pub fn of(&self, app: &App) -> Regexes {
        let known = self.by_app.borrow().get(&key(app)).cloned();
        known.map(|(regexes, _)| regexes).unwrap_or_default()
    }

    pub fn compile(&self, regexes: &Regexes) -> Rc<AppRegex> {
        let mut compiled = self.compiled.borrow_mut();
        if compiled.len() > MOST_COMPILED {
            compiled.clear();
        }
        let regex = compiled.entry(regexes.clone());
        Rc::clone(regex.or_insert_with(|| AppRegex::new(regexes).into()))
    }

    pub fn forget_the_old(&self) {
        let mut by_app = self.by_app.borrow_mut();
        by_app.retain(|_, (_, learned)| learned.elapsed() < TIDY_EVERY);
    }

    /// Adds the `stored` regexes to those that the app's objects set now, and stores them if the archive lacks any.
    pub async fn learn(
        &self,
        (writer, cluster): (&Writer, &ClusterFolder),
        (app, mut regexes): (&App, Regexes),
        stored: Option<Note>,
        now: Time,
    ) -> Result<(), NotWritten> {
        let is_first = stored.is_none();
        let drivers = BTreeSet::from_iter(app.drivers.iter().map(|it| it.uid.to_string()));
        let is_of_this_run = |it: &Note| {
            drivers.is_empty() || it.driver_uids.is_empty() || !it.driver_uids.is_disjoint(&drivers)
        };
        let stored = stored.filter(is_of_this_run).unwrap_or_default();
        regexes.extend(stored.regexes.clone());
        match regexes.is_empty() {
            true => self.by_app.borrow_mut().remove(&key(app)),
            false => (self.by_app.borrow_mut()).insert(key(app), (regexes.clone(), Instant::now())),
        };
        // An object that could not be read this time may be readable the next.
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
        let written = writer.put(&path(cluster, app), file).await;
        // Some stores only refuse to replace a file.
        if is_first { written } else { Ok(()) }
    }
}
