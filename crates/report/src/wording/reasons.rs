//! The values that go into `reasons.txt`, where each reason is worded.

use askama::Template;
use itertools::chain;
use sweeper_core::decide::{Finding, Witness};
use sweeper_core::model::{Arc, Class, Launcher, Object, OwnerKind, Pod};
use sweeper_core::model::{RETENTION_ANNOTATION, Reason, RetentionWish, Role, Time, Verdict};

use crate::words::{self, around, framed, or_empty};

#[derive(Template)]
#[template(path = "reasons.txt", block = "phrase")]
pub struct Phrase {
    pub reason: Reason,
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
    /// If the object is one itself.
    launcher: Option<&'a Launcher>,
    evidence: Option<&'a Witness>,
    /// The object that the verdict rests on, or else the object itself.
    witness: &'a Object,
    now: Time,
    is_of_a_dump: bool,
}

pub fn remedy(reason: Reason) -> String {
    Remedy { reason }.to_string()
}

pub fn sentence(finding: &Finding, now: Time, is_of_a_dump: bool) -> String {
    let sentence = Sentence {
        finding,
        object: &finding.object,
        launcher: finding.object.launcher(),
        evidence: finding.witness.as_deref(),
        witness: witness(finding),
        now,
        is_of_a_dump,
    };
    sentence.to_string()
}

pub fn witness(finding: &Finding) -> &Object {
    match finding.witness.as_deref() {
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

impl Sentence<'_> {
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
        let namespace = match finding.witness.as_deref() {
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
    let trouble = object.pod().and_then(|pod| pod.rare.trouble.as_ref());
    or_empty(trouble.map(|it| {
        let message = framed(" (\"", &it.message, "\")");
        framed(": ", &it.reason, "") + &framed(", image ", &it.image, "") + &message
    }))
}
