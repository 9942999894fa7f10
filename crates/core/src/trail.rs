//! The log of deletes: one entry for each delete or release, written to standard error and to the archive. Commands read
//! both back, so the fields are a stored format.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Deserializer, Serialize};

use crate::decide::{App, Finding};
use crate::mask::{AppRegex, mask_with};
use crate::model::{Class, Outcome, Role, Time, Uid};
use crate::{account::items_of_app, plan::Attempt};

/// The outcome with which an entry is archived before its delete or release is sent.
pub const UNKNOWN_OUTCOME: &str = "unknown";

/// How many objects of a cascade a log line names, since container runtimes cut a line at 16 KiB. The archive has them
/// all.
const CASCADE_IN_A_LINE: usize = 100;

/// When an entry is read, unknown fields are ignored and missing ones are empty, so that other versions' entries can be
/// read. The archive spells the fields in camel case, and the log in snake case.
#[derive(Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Entry {
    /// In a log line, the logger adds this field.
    pub timestamp: String,
    pub event: String,
    pub namespace: String,
    pub kind: String,
    pub name: String,
    pub uid: String,
    pub app: String,
    #[serde(alias = "app_name")]
    pub app_name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team: Option<String>,
    pub reason: String,
    pub driver: String,
    #[serde(alias = "driver_phase")]
    pub driver_phase: String,
    #[serde(alias = "driver_exit_code")]
    pub driver_exit_code: Option<i64>,
    #[serde(alias = "driver_ended")]
    pub driver_ended: Option<String>,
    /// Why the driver failed, such as `OOMKilled`, and its termination message.
    #[serde(alias = "driver_reason", skip_serializing_if = "Option::is_none")]
    pub driver_reason: Option<String>,
    #[serde(alias = "driver_message", skip_serializing_if = "Option::is_none")]
    pub driver_message: Option<String>,
    /// The init container that failed, or why the driver could not start.
    #[serde(alias = "driver_trouble", skip_serializing_if = "Option::is_none")]
    pub driver_trouble: Option<String>,
    /// What the app's operator said went wrong.
    #[serde(alias = "operator_error", skip_serializing_if = "Option::is_none")]
    pub operator_error: Option<String>,
    /// For an executor that failed, why.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<String>,
    pub r#override: String,
    #[serde(alias = "config_hash")]
    pub config_hash: String,
    pub outcome: String,
    pub error: Option<String>,
    /// What goes with it, each as `Kind/name`.
    #[serde(alias = "cascades_to", deserialize_with = "list_or_words")]
    pub cascades_to: Vec<String>,

    // Only the archive has the fields below. A new field above must also be added to `Entry::log`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub created: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub due: Option<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub driver_uid: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub driver_created: Option<String>,
    /// As `Kind/name`.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub launcher: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub launcher_state: String,
    /// What the object held, and what those objects of its cascade held that have no entry of their own.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub held: Vec<Held>,
    /// The kubeconfig's context.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub cluster: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub cluster_id: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub swept_by: String,
}

/// What one object wasted, in a queue or on a node.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Held {
    /// As `Kind/name`.
    pub object: String,
    pub uid: String,
    /// This and `queue` are empty for resources that were held only on a node, and in no queue.
    pub scheduler: String,
    pub queue: String,
    pub resources: BTreeMap<String, f64>,
    /// For how long it had been of no use.
    pub seconds: u64,
}

/// The archive has a list here. A log line cannot, and has the same words joined by spaces.
fn list_or_words<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Either {
        List(Vec<String>),
        Words(String),
    }
    Ok(match Either::deserialize(input)? {
        Either::List(list) => list,
        Either::Words(words) => words.split_whitespace().map(str::to_owned).collect(),
    })
}

impl Held {
    /// As `--queue` takes it, such as `kueue/gpu`.
    pub fn queue_name(&self) -> String {
        match self.queue.is_empty() {
            true => String::new(),
            false => format!("{}/{}", self.scheduler, self.queue),
        }
    }

    /// What each object of an app wastes, and whether that object is a leak itself and so gets an entry of its own.
    pub fn in_app(app: &App, now: Time) -> HashMap<Uid, (Self, bool)> {
        let held = items_of_app(app).filter_map(|item| {
            let amounts = item.waste()?.iter();
            let amounts = amounts.map(|(name, amount)| (name.to_string(), amount.as_f64()));
            let quota = item.holds.first();
            let held = Self {
                object: item.object.to_string(),
                uid: item.object.uid.to_string(),
                scheduler: quota.map_or("", |it| it.scheduler).to_owned(),
                queue: quota.map_or("", |it| &it.queue).to_owned(),
                resources: amounts.collect(),
                seconds: item.since.map_or(0, |since| now.since(since).as_secs()),
            };
            let is_leak = item.verdict.is_some_and(|(verdict, _)| verdict.is_leak());
            Some((item.object.uid.clone(), (held, is_leak)))
        });
        held.collect()
    }
}

fn cascade_of(finding: &Finding) -> Vec<String> {
    let mut taken = Vec::from_iter(finding.takes_along().iter().map(|taken| &taken.object));
    // Pods come last, as there can be thousands, and a log line has only the first few.
    taken.sort_by_key(|object| object.is(Class::Pod));
    taken.iter().map(ToString::to_string).collect()
}

impl Entry {
    pub fn new(app: &App, finding: &Finding, attempt: &Attempt, config_hash: &str) -> Self {
        let object = &finding.object;
        let pod = finding.driver.as_ref().and_then(|driver| driver.pod());
        let owner = object.pod_owners().next().map(|owner| &owner.name);
        let driver = finding.driver.as_ref().map(|driver| &driver.name).or(owner);
        let absent = if finding.driver_gone { "Gone" } else { "None" };
        let ended = pod.and_then(|pod| pod.ended.or(pod.exited_for_good));
        let cause = pod.and_then(|pod| pod.cause_of_death());
        let of_init = cause.filter(|it| it.init_container.is_some());
        let launcher = (finding.launcher.as_ref().unwrap_or(object)).launcher();
        let executor = object.pod().filter(|pod| pod.role == Role::Executor);
        let r#override = app.override_index.map(|at| format!("overrides[{at}]"));
        Self {
            timestamp: String::new(),
            event: finding.verdict.to_string(),
            namespace: object.namespace.to_string(),
            kind: object.kind.name.to_owned(),
            name: object.name.to_string(),
            uid: object.uid.to_string(),
            app: app.id.to_string(),
            app_name: app.name.to_string(),
            team: app.team.as_ref().map(ToString::to_string),
            reason: finding.reason.to_string(),
            driver: driver.map(ToString::to_string).unwrap_or_default(),
            driver_phase: pod.map_or(absent, |pod| pod.phase.into()).to_owned(),
            driver_exit_code: pod.and_then(|pod| pod.exit_code).map(i64::from),
            driver_ended: ended.map(|time| time.to_string()),
            driver_reason: cause.and_then(|cause| cause.reason).map(str::to_owned),
            driver_message: cause.and_then(|cause| cause.message).map(str::to_owned),
            driver_trouble: (of_init.map(|it| it.brief())).or_else(|| pod?.why_it_waits()),
            operator_error: (launcher.map(|it| it.error.to_string())).filter(|it| !it.is_empty()),
            cause: executor.and_then(|pod| Some(pod.cause_of_death()?.brief())),
            r#override: r#override.unwrap_or("none".to_owned()),
            config_hash: config_hash.to_owned(),
            outcome: attempt.outcome.to_string(),
            error: attempt.error.clone(),
            cascades_to: cascade_of(finding),
            ..Self::default()
        }
    }

    /// The entry as it is archived before its delete or release is sent. `held` is from [`Held::in_app`].
    pub fn for_archive(
        app: &App,
        finding: &Finding,
        held: &HashMap<Uid, (Held, bool)>,
        config_hash: &str,
    ) -> Self {
        let (object, driver) = (&finding.object, finding.driver.as_deref());
        let owner = object.pod_owners().next().map(|owner| &owner.uid);
        let driver_uid = driver.map(|driver| &driver.uid).or(owner);
        let launcher = (object.launcher().map(|_| object)).or(finding.launcher.as_ref());
        let state = launcher.and_then(|it| Some(it.launcher()?.state.to_string()));
        let taken = finding.takes_along().iter();
        let taken = taken.filter_map(|taken| held.get(&taken.object.uid));
        let taken = taken.filter(|(_, has_own_entry)| !has_own_entry);
        let held = held.get(&object.uid).into_iter().chain(taken);
        Self {
            outcome: UNKNOWN_OUTCOME.to_owned(),
            created: object.created.map(|time| time.to_string()),
            due: finding.due.map(|time| time.to_string()),
            driver_uid: driver_uid.map(Uid::to_string).unwrap_or_default(),
            driver_created: driver.and_then(|it| Some(it.created?.to_string())),
            launcher: launcher.map(ToString::to_string).unwrap_or_default(),
            launcher_state: state.unwrap_or_default(),
            held: held.map(|(held, _)| held.clone()).collect(),
            ..Self::new(app, finding, &Outcome::Deferred.into(), config_hash)
        }
    }

    /// Whether [`Self::mask`] has anything to work on.
    pub fn quotes_others(&self) -> bool {
        let quotes = [
            &self.driver_message,
            &self.driver_trouble,
            &self.operator_error,
            &self.error,
        ];
        quotes.iter().any(|it| it.is_some())
    }

    /// Masks the fields that quote messages from the cluster. Readers call this too, since earlier versions stored them
    /// unmasked.
    pub fn mask(&mut self, regex: &AppRegex) {
        let quotes = [
            &mut self.driver_message,
            &mut self.driver_trouble,
            &mut self.operator_error,
            &mut self.error,
        ];
        for text in quotes.into_iter().flatten() {
            *text = mask_with(regex, text).into_owned();
        }
    }

    /// Takes over what the second look found.
    pub fn update(&mut self, fresh: &Finding) {
        self.reason = fresh.reason.to_string();
        self.cascades_to = cascade_of(fresh);
    }

    /// As `Kind/name`.
    pub fn object(&self) -> String {
        format!("{}/{}", self.kind, self.name)
    }

    /// The object and its cascade.
    pub fn objects(&self) -> impl Iterator<Item = String> {
        self.cascades_to.iter().cloned().chain([self.object()])
    }

    /// Those of [`Self::objects`] that are gone, or may be.
    pub fn removed(&self) -> impl Iterator<Item = String> {
        let is_gone = self.may_have_taken_effect() || self.is(Outcome::AlreadyGone);
        (self.objects()).filter(move |_| is_gone && self.event == "delete")
    }

    pub fn is(&self, outcome: Outcome) -> bool {
        self.outcome == <&str>::from(outcome)
    }

    pub fn took_effect(&self) -> bool {
        self.is(Outcome::Deleted) || self.is(Outcome::Released)
    }

    pub fn may_have_taken_effect(&self) -> bool {
        self.took_effect() || self.outcome == UNKNOWN_OUTCOME
    }

    /// Every name by which a search can find this entry.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let others = self.cascades_to.iter().chain([&self.launcher]);
        let others = others.filter_map(|id| Some(id.split_once('/')?.1));
        let own = [&self.name, &self.uid, &self.driver, &self.app];
        let own = own.into_iter().chain([&self.app_name]);
        own.map(String::as_str).chain(others)
    }

    /// Writes the entry to the log. A deferred delete gets no line, since nothing has happened to its object.
    pub fn log(&self) {
        let cascade = self.cascades_to.chunks(CASCADE_IN_A_LINE).next();
        // A macro, since `tracing` needs the level at compile time.
        macro_rules! line {
            ($level:ident) => {
                tracing::$level!(
                    event = self.event,
                    namespace = self.namespace,
                    kind = self.kind,
                    name = self.name,
                    uid = self.uid,
                    app = self.app,
                    app_name = self.app_name,
                    team = self.team,
                    reason = self.reason,
                    driver = self.driver,
                    driver_phase = self.driver_phase,
                    driver_exit_code = self.driver_exit_code,
                    driver_ended = self.driver_ended,
                    driver_reason = self.driver_reason,
                    driver_message = self.driver_message,
                    driver_trouble = self.driver_trouble,
                    operator_error = self.operator_error,
                    cause = self.cause,
                    "override" = self.r#override,
                    config_hash = self.config_hash,
                    outcome = self.outcome,
                    error = self.error,
                    cascades_to = cascade.map(|first| first.join(" ")),
                    "{}",
                    self.event,
                )
            };
        }
        if self.is(Outcome::Failed) {
            line!(warn)
        } else if !self.is(Outcome::Deferred) {
            line!(info)
        }
    }

    /// The entry in a log line, if it has one. `kubectl logs --prefix` and container runtimes put text before the JSON,
    /// and Docker wraps it in a `log` field.
    pub fn parse(line: &[u8]) -> Option<Self> {
        let json = &line[memchr::memchr(b'{', line)?..];
        let entry: Self = serde_json::from_slice(json).ok()?;
        if matches!(entry.event.as_str(), "delete" | "release")
            && !entry.uid.is_empty()
            && !entry.outcome.is_empty()
        {
            return Some(entry);
        }
        let wrapper: serde_json::Value = serde_json::from_slice(json).ok()?;
        Self::parse(wrapper["log"].as_str()?.as_bytes())
    }
}
