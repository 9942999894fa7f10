//! A comparison as JSON: the audit's, with only the objects that would change. Its fields are a contract.

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use serde::Serialize;
use sweeper_core::compare::{Change, Effect, Fate};

use super::Compared;
use crate::{
    Report,
    json::{AppJson, Lazy, ObjectJson, view_of, write_value},
};

#[derive(Serialize)]
struct ComparedJson<'a, R> {
    #[serde(flatten)]
    report: R,
    compare: Summary<'a>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Summary<'a> {
    config: &'a str,
    differs_in: &'a [&'static str],
    sums: Vec<SumJson<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SumJson<'a> {
    namespace: &'a str,
    kind: &'a str,
    losing_logs: usize,
    effects: BTreeMap<Effect, usize>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ChangeJson<'a> {
    #[serde(flatten)]
    before: Before<'a>,
    then: Fate,
    effect: Effect,
    loses_logs: bool,
}

#[derive(Serialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
enum Before<'a> {
    Reported(Box<ObjectJson<'a>>),
    NotReported {
        api_version: &'a str,
        kind: &'a str,
        name: &'a str,
        uid: String,
        verdict: String,
        reason: &'a str,
    },
}

fn change<'a>(report: &'a Report, change: &'a Change) -> ChangeJson<'a> {
    let object = &change.finding.object;
    ChangeJson {
        before: match change.before.is_reported() {
            true => Before::Reported(ObjectJson::new(report, change.finding).into()),
            false => Before::NotReported {
                api_version: object.api_version(),
                kind: object.kind.name,
                name: &object.name,
                uid: object.uid.to_string(),
                verdict: change.before.verdict.to_string(),
                reason: change.before.reason,
            },
        },
        then: change.then,
        effect: change.effect,
        loses_logs: change.loses_logs(),
    }
}

pub fn write(compared: &Compared, out: &mut dyn Write) -> io::Result<()> {
    let report = compared.report;
    let apps = Lazy(|| {
        let by_app = (compared.changes)
            .chunk_by(|a, b| (&a.app.namespace, &a.app.id) == (&b.app.namespace, &b.app.id));
        by_app.map(|changes| {
            let objects = Lazy(move || changes.iter().map(|it| change(report, it)));
            AppJson {
                mode: changes[0].before.mode,
                ..AppJson::new(changes[0].app, objects)
            }
        })
    });
    let mut view = view_of(report, apps);
    view.complete = compared.is_complete;
    view.warnings.extend(compared.warnings.iter().cloned());
    let sums = compared.sums().into_iter();
    let sums = sums.map(|((namespace, kind), sum)| SumJson {
        namespace,
        kind,
        losing_logs: sum.losing_logs,
        effects: sum.effects,
    });
    let compare = Summary {
        config: compared.name,
        differs_in: &compared.differences,
        sums: sums.collect(),
    };
    let json = ComparedJson {
        report: view,
        compare,
    };
    write_value(&json, out)
}
