//! The parsers that the project wrote, as the fuzz targets drive them.

use std::io::sink;

use sweeper_archive::{read_items, runs};
use sweeper_cluster::{Event, EventStream};
use sweeper_core::{
    config::{Config, Policy},
    dump::Dumps,
    kinds::{Decoder, POD},
    mask::{
        AppRegex, mask_json_line, mask_manifest, mask_with, regexes_in_manifest, regexes_in_setting,
    },
    model::{Mode, Pin, Quantity, Snapshot, Time},
    plan::{Plan, Request},
    promql,
    schedulers::yunikorn_api,
    text,
    trail::Entry,
};
use sweeper_report::{
    Explanation, Format, GroupBy, History, Installed, Origin, PastFormat, PastSums, PlainFormat,
    Queues, Report, Restraints, RunsWriter,
};

fn read(dump: &[u8], policy: &Policy) -> Option<Snapshot> {
    let mut dumps = Dumps::new(policy);
    dumps.read("dump", text::as_utf8(dump)).ok()?;
    Some(dumps.finish())
}

fn report(dump: &[u8], policy: &Policy, history: History, name: &str) {
    if let Some(snapshot) = read(dump, policy) {
        report_on(&snapshot, policy, history, name);
    }
}

fn report_on(snapshot: &Snapshot, policy: &Policy, history: History, name: &str) {
    let now = "2026-01-15T12:00:00Z".parse().unwrap();
    let plan = Plan::new(snapshot, policy, now, Request::default());
    let report = Report::new(Origin::default(), plan, None, snapshot, policy);
    for format in [
        Format::Table,
        Format::Json,
        Format::Yaml,
        Format::Csv,
        Format::Markdown,
        Format::Html,
    ] {
        report.write(format, true, &mut sink()).unwrap();
    }
    let name = report
        .plan
        .apps()
        .first()
        .map_or(name.to_owned(), |app| app.id.to_string());
    let installed = Installed::default();
    let restraints = Restraints::new(snapshot, [(policy, &installed)], now);
    let queues = Queues::new(&report, &restraints, None).unwrap();
    queues.write(PlainFormat::Table, &mut sink()).unwrap();
    drop(queues);
    if let Ok(explanation) = Explanation::new(&name, report, snapshot, &restraints, history) {
        explanation.write(Format::Table, &mut sink()).unwrap();
    }
}

fn defaults() -> Policy {
    Policy::new(Config::default(), Mode::Audit)
}

pub fn dump(input: &[u8]) {
    report(input, &defaults(), History::default(), "web");
}

pub fn configuration(input: &[u8]) {
    const DRIVER: &[u8] = br#"{"apiVersion":"v1","kind":"Pod","status":{"phase":"Failed"},"metadata":{"name":"driver",
        "creationTimestamp":"2026-01-01T00:00:00Z","labels":{"spark-app-selector":"a","spark-role":"driver"}}}"#;
    if let Ok(config) = Config::parse(&String::from_utf8_lossy(input), "config") {
        report(
            DRIVER,
            &Policy::new(config, Mode::Audit),
            History::default(),
            "driver",
        );
    }
}

pub fn quantity(input: &[u8]) {
    if let Ok(quantity) = String::from_utf8_lossy(input).parse::<Quantity>() {
        assert_eq!(quantity.to_string().parse(), Ok(quantity));
        assert!(quantity.as_f64().is_finite() && quantity.share(1, 3) <= quantity);
    }
}

pub fn pin(input: &[u8]) {
    let value = String::from_utf8_lossy(input);
    match Pin::parse(&value) {
        Pin::None => assert_eq!(value, "false"),
        Pin::Until(end) => assert_eq!(end.to_string().parse::<Time>(), Ok(end)),
        pin => assert!(pin.holds(|_| true)),
    }
}

pub fn history(input: &[u8]) {
    let mut history = History::default();
    if text::as_utf8(input)
        .and_then(|log| history.search(log, "nightly", |_| true))
        .is_ok()
    {
        report(
            br#"{"kind":"List","items":[]}"#,
            &defaults(),
            history,
            "nightly",
        );
    }
}

pub fn archive(input: &[u8]) {
    let manifests = read_items(input, |json| serde_json::from_slice(json).map(Some));
    for mut manifest in manifests.unwrap_or_default() {
        mask_manifest(
            &AppRegex::new(&regexes_in_manifest(&manifest)),
            &mut manifest,
        );
    }
    let entries = read_items(input, |json| {
        serde_json::from_slice::<Entry>(json).map(Some)
    });
    let entries = entries.unwrap_or_default();
    let mut sums = PastSums::new(GroupBy::Queue, None);
    entries.iter().for_each(|entry| sums.add(entry, None));
    let runs = runs(entries.into_iter().map(|entry| (entry, ())).collect());
    for format in [PastFormat::Table, PastFormat::Json, PastFormat::Csv] {
        let mut writer = RunsWriter::new(format, sweeper_core::local_time());
        writer.add(&runs, &mut sink()).unwrap();
        writer.finish(&mut sink()).unwrap();
        sums.write(format, &mut sink()).unwrap();
    }
}

/// Masking twice is masking once, and a line of JSON stays JSON.
pub fn mask(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let own = AppRegex::new(
        &regexes_in_setting("a.properties", &text)
            .into_iter()
            .collect(),
    );
    for regex in [AppRegex::None, own] {
        let once = mask_with(&regex, &text);
        assert_eq!(mask_with(&regex, &once), once);
    }
    let line = mask_json_line(&serde_json::json!({"message": text}).to_string());
    serde_json::from_str::<serde_json::Value>(&line).unwrap();
}

/// The events, and whether the stream fails, must not depend on where its chunks end.
pub fn watch(input: &[u8]) {
    let policy = defaults();
    let read = |chunk_size: usize| {
        let (mut decoder, mut stream) = (Decoder::for_watches(&policy), EventStream::default());
        let mut decode = |json: &[u8]| decoder.decode(POD, "v1", json);
        let mut seen = Vec::new();
        let mut take = |event: Event| seen.push((event.version, event.is_deletion));
        let mut chunks = input.chunks(chunk_size);
        let result = chunks.try_for_each(|chunk| stream.feed(chunk, &mut decode, &mut take));
        (seen, result.is_ok())
    };
    assert_eq!(read(input.len() + 1), read(input.len() % 61 + 1));
}

/// No value is infinite, and no error quotes the reply, which may echo a credential.
pub fn prometheus(input: &[u8]) {
    match promql::by_pod(input) {
        Ok(values) => assert!(values.values().all(|it| it.is_finite())),
        Err(cause) => assert_eq!(Err(cause), promql::by_pod(b"")),
    }
}

/// The first line is YuniKorn's reply with its queues, and the rest that with its apps. Any tree of queues can be reported.
pub fn yunikorn(input: &[u8]) {
    const PODS: &[u8] = br#"{"apiVersion":"v1","kind":"Pod","metadata":{"name":"held","labels":{"spark-app-selector":"a","spark-role":"executor"}},
        "spec":{"schedulerName":"yunikorn","nodeName":"n","containers":[{"resources":{"requests":{"cpu":"1"}}}]}}
        {"apiVersion":"v1","kind":"Pod","metadata":{"name":"waits","labels":{"spark-app-selector":"b","spark-role":"driver"}},
        "spec":{"schedulerName":"yunikorn","containers":[{"resources":{"requests":{"cpu":"2"}}}]},"status":{"phase":"Pending"}}"#;
    let first_line = input.iter().position(|byte| *byte == b'\n');
    let (queues, apps) = input.split_at(first_line.unwrap_or(0));
    let (Ok(view), policy) = (yunikorn_api::view_from(queues, apps), defaults()) else {
        return;
    };
    let mut snapshot = read(PODS, &policy).unwrap();
    snapshot.set_view(Ok(view.into()));
    report_on(&snapshot, &policy, History::default(), "a");
}
