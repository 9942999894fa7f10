//! The values that go into `reasons.txt`, where each reason is worded.

use askama::Template;
use itertools::chain;
use sweeper_core::decide::{Finding, Witness};
use sweeper_core::model::{Arc, Class, Launcher, Object, OwnerKind, Pod};
use sweeper_core::model::{RETENTION_ANNOTATION, Reason, RetentionWish, Role, Time, Verdict};

use crate::words::{self, around, or_empty};

#[derive(Template)]
#[template(path = "reasons.txt", block = "phrase")]
struct Phrase<'a> {
    reason: Reason,
    resource: &'a str,
}

#[derive(Template)]
#[template(path = "reasons.txt", block = "remedy")]
struct Remedy {
    reason: Reason,
}

#[derive(Template)]
#[template(path = "reasons.txt", block = "sentence")]
struct Sentence<'a> {
    finding: &'a Finding,
    object: &'a Object,
    /// Set only if the object is itself a launcher.
    launcher: Option<&'a Launcher>,
    evidence: Option<&'a Witness>,
    /// The object that the verdict rests on, or else the object itself.
    witness: &'a Object,
    now: Time,
    is_of_a_dump: bool,
}

#[derive(Template)]
#[template(path = "reasons.txt", block = "staying")]
struct Staying<'a> {
    about: &'a Sentence<'a>,
    finding: &'a Finding,
    object: &'a Object,
    launcher: Option<&'a Launcher>,
    evidence: Option<&'a Witness>,
    witness: &'a Object,
}

pub fn remedy(reason: Reason) -> String {
    Remedy { reason }.to_string()
}

/// Stands in for the kind of an operator's resource where that kind is not known.
pub const SOME_RESOURCE: &str = "operator's resource";

/// `resource` is the kind of the operator's resource, such as SparkApplication.
pub fn phrase(reason: Reason, resource: &str) -> String {
    Phrase { reason, resource }.to_string()
}

/// As [`phrase`], for a reason's code, such as one from the archive. An unknown code,
/// perhaps of a later version, is returned as it is.
pub fn phrase_of_code(code: &str) -> String {
    (code.parse()).map_or_else(|_| code.to_owned(), |reason| phrase(reason, SOME_RESOURCE))
}

pub fn sentence(finding: &Finding, now: Time, is_of_a_dump: bool) -> String {
    Sentence::new(finding, now, is_of_a_dump).to_string()
}

pub fn why_it_stays(finding: &Finding, now: Time) -> String {
    let about = Sentence::new(finding, now, false);
    Staying {
        about: &about,
        finding,
        object: about.object,
        launcher: about.launcher,
        evidence: about.evidence,
        witness: about.witness,
    }
    .to_string()
}

/// The kind of the operator's resource that it belongs to, even if that is gone.
pub fn resource_of(finding: &Finding) -> &'static str {
    let objects = chain([&finding.object], &finding.driver);
    let named = objects.flat_map(|it| it.launchers()).map(|it| it.kind);
    let found = launcher_of(finding)
        .map(|it| it.kind)
        .into_iter()
        .chain(named)
        .next();
    found.map_or(SOME_RESOURCE, |kind| kind.name)
}

/// The operator's resource that it belongs to, or is.
pub fn launcher_of(finding: &Finding) -> Option<&Object> {
    let itself = Some(&*finding.object).filter(|it| it.is(Class::Launcher));
    itself.or(finding.launcher.as_deref())
}

pub fn witness(finding: &Finding) -> &Object {
    match finding.witness() {
        Some(Witness::Object(witness)) => witness,
        _ => &finding.object,
    }
}

pub fn state_of(launcher: &Launcher) -> &str {
    match launcher.state.as_str() {
        "" => "without a state",
        state => state,
    }
}

impl<'a> Sentence<'a> {
    fn new(finding: &'a Finding, now: Time, is_of_a_dump: bool) -> Self {
        Self {
            finding,
            object: &finding.object,
            launcher: finding.object.launcher(),
            evidence: finding.witness(),
            witness: witness(finding),
            now,
            is_of_a_dump,
        }
    }

    fn resource(&self) -> &'static str {
        resource_of(self.finding)
    }

    fn is_retained(&self) -> bool {
        launcher_of(self.finding)
            .and_then(Object::launcher)
            .is_some_and(Launcher::is_retained)
    }

    fn is_data(&self) -> bool {
        matches!(
            self.object.kind.class,
            Class::ConfigMap | Class::Secret | Class::Claim
        )
    }

    fn span(&self) -> String {
        words::age(self.finding.since, self.now).unwrap_or("some time".into())
    }

    fn ago(&self) -> String {
        (self.finding.since).map_or("earlier".into(), |since| words::ago(since, self.now))
    }

    fn due(&self) -> String {
        or_empty(self.finding.due)
    }

    fn until(&self) -> String {
        let left = self.finding.due.map(|it| it.since(self.now));
        or_empty(left.map(|it| format!("until {}, another {}", self.due(), words::duration(it))))
    }

    fn tool(&self) -> &str {
        self.object.manager().unwrap_or("Another tool")
    }

    /// Any owner keeps a launcher, and only a foreign one keeps another object.
    fn owner(&self) -> Option<String> {
        let mut owners = self.object.owners.iter();
        owners.find_map(|owner| match &owner.kind {
            OwnerKind::Foreign(kind) => Some(format!("{kind}/{}", owner.name)),
            OwnerKind::Pod => self.launcher.map(|_| format!("Pod/{}", owner.name)),
            OwnerKind::Launcher(it) => self.launcher.map(|_| format!("{}/{}", it.name, owner.name)),
        })
    }

    fn full_quota(&self) -> String {
        let Some(Witness::FullQuota(quota, resource)) = self.evidence else {
            return String::new();
        };
        let figures = quota
            .queue()
            .and_then(|it| it.reserved.get(resource).zip(it.limit(resource)));
        let [used, hard] =
            <[_; 2]>::from(figures.unwrap_or_default()).map(|it| words::amount(resource, it));
        format!(
            " The ResourceQuota {} is full: {used} of {hard} {resource}.",
            quota.name
        )
    }

    fn state_of_its_launcher(&self) -> &str {
        let launcher = self.finding.launcher.as_ref().and_then(|it| it.launcher());
        launcher.map_or("final", |launcher| &launcher.state)
    }

    /// The marks that bear on a finished pod's retention, a sentence each.
    fn retention_wishes(&self) -> String {
        let finding = self.finding;
        let holders = || chain(&finding.driver, &finding.launcher);
        let annotation =
            holders().find_map(|it| Some((it, it.marks().retention_annotation.as_ref()?)));
        let labels = holders().filter_map(|it| Some((it, it.marks().retention_label.as_ref()?)));
        let namespace = match finding.witness() {
            Some(Witness::RetainingNamespace(namespace)) => Some(namespace),
            _ => None,
        };
        let others = chain(Some(&finding.object).filter(|it| it.is_worker()), namespace);
        let others =
            others.flat_map(|it| it.marks().retention_wishes().map(move |wish| (it, wish)));
        let sentence = |(holder, wish): (&Arc<Object>, &RetentionWish), limit: &str| {
            let asks = match wish {
                RetentionWish::For(it) => {
                    format!("asks for {}, which {limit}", words::duration(*it))
                }
                RetentionWish::Never => "says never".into(),
                RetentionWish::Unreadable(it) => {
                    format!("is unreadable (\"{it}\"), which means never")
                }
            };
            format!(" {RETENTION_ANNOTATION} on {holder} {asks}.")
        };
        let limit = "cannot shorten a configured never or an override's retention";
        let rest = chain(labels, others).map(|it| sentence(it, "can only lengthen a retention"));
        chain(annotation.map(|it| sentence(it, limit)), rest).collect()
    }
}

/// Such as ` (OOMKilled, exit code 137)`, or nothing.
fn cause_of_death(object: &Object) -> String {
    around(" (", object.pod().and_then(|pod| pod.cause_of_death()), ")")
}

/// Such as `: ImagePullBackOff, image spark:typo ("Back-off pulling image")`, or nothing.
fn why_it_waits(object: &Object) -> String {
    around(": ", object.pod().and_then(Pod::why_it_waits), "")
}
