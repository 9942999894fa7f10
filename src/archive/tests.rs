use std::{sync::Arc, time::Duration};

use object_store::{ObjectStoreExt, memory::InMemory, path::Path};
use serde_json::{Value, json};

use super::{
    file::{BadFile, FileWriter, read_items},
    layout::{ClusterFolder, FileName, NameFilter, Part},
    mask::{MASK, mask, masked_places},
    reader::{Reader, Search},
    retention::remove_expired,
    runs::runs,
    store::{Store, StoreError},
};
use crate::{config::ArchiveUrl, model::Time, trail::Entry};

fn masked(mut manifest: Value) -> Value {
    mask(&mut manifest);
    manifest
}

fn time(text: &str) -> Time {
    text.parse().unwrap()
}

fn entry(name: &str, timestamp: &str, outcome: &str) -> Entry {
    Entry {
        timestamp: timestamp.to_owned(),
        event: "delete".to_owned(),
        name: name.to_owned(),
        uid: format!("uid-{name}"),
        app: "app".to_owned(),
        outcome: outcome.to_owned(),
        ..Entry::default()
    }
}

fn packed(entries: &[Entry]) -> Vec<u8> {
    FileWriter::of(entries).unwrap().finish().unwrap()
}

fn items(file: &[u8]) -> Result<Vec<Entry>, BadFile> {
    read_items(file, |json| serde_json::from_slice(json).map(Some))
}

#[test]
fn a_secret_keeps_only_its_metadata() {
    let secret = json!({
        "apiVersion": "v1", "kind": "Secret", "data": {"a": "aHVudGVyMg=="}, "stringData": {"b": "hunter2"},
        "metadata": {"name": "keys", "annotations": {"copy": "hunter2"}},
    });
    let expected = json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "keys"}});
    assert_eq!(masked(secret), expected);
}

#[test]
fn settings_are_masked_by_their_key_or_their_value_wherever_they_are() {
    let container = json!({
        "env": [
            {"name": "DB_PASSWORD", "value": "hunter2"},
            {"name": "URL", "value": "jdbc:x?Password=hunter2"},
            {"name": "TOKEN", "valueFrom": {"secretKeyRef": {"name": "keys", "key": "token"}}},
            {"name": "USER", "value": "plain"},
        ],
        "command": ["sh", "-c", "run --token=hunter2"],
        "args": ["--secret", "hunter2", "--day", "plain", "--conf", "fs.s3a.access.key=hunter2"],
    });
    let copy = r#"{"env":"password=hunter2"}"#;
    let annotations = json!({
        "kubectl.kubernetes.io/last-applied-configuration": "hunter2", "kapp.k14s.io/original": copy, "auth-secret": "plain",
    });
    let template =
        json!({"metadata": {"annotations": annotations}, "spec": {"containers": [container]}});
    let launcher = masked(json!({"kind": "SparkApplication", "spec": {
        "sparkConf": {"spark.my.AccessKey": "hunter2", "spark.app.name": "plain"},
        "hadoopConf": {"fs.secret": "hunter2"},
        "arguments": ["password=hunter2"],
        "driverArgs": ["password=hunter2"],
        "driver": {"envVars": {"TOKEN": "hunter2"}, "javaOptions": "-Dpassword=hunter2", "template": template},
    }}));

    let text = launcher.to_string();
    assert!(
        !text.contains("hunter2") && !text.contains("last-applied"),
        "{text}"
    );
    assert_eq!(text.matches("plain").count(), 4, "{text}");
    assert!(text.contains(r#"{"key":"token","name":"keys"}"#), "{text}");
}

#[test]
fn a_properties_file_is_masked_line_by_line_and_any_other_whole() {
    let properties = "a=1\r\ndb.password = hunter2\r\nurl=x\\:token\\=hunter2\nkey.secret=hun\\\n  ter2\n# token hunter2\nhunter2-token\nb=2\\\\\nc=3";
    let config_map = masked(json!({"kind": "ConfigMap",
        "data": {"spark.properties": properties, "core-site.xml": "<secret>\nhunter2", "token": "hunter2", "krb5.conf": "x"},
        "binaryData": {"a": "cGFzc3dvcmQ9aHVudGVyMg==", "b": "eA=="},
    }));

    let expected = format!(
        "a=1\r\ndb.password = {MASK}\r\nurl={MASK}\nkey.secret={MASK}\n#{MASK}\n{MASK}\nb=2\\\\\nc=3"
    );
    let data = json!({"spark.properties": expected, "core-site.xml": MASK, "token": MASK, "krb5.conf": "x"});
    assert_eq!(config_map["data"], data);
    assert_eq!(config_map["binaryData"]["b"], "eA==");
    let places = masked_places(&config_map, "");
    for place in [
        "binaryData.a",
        "data.token",
        "data.spark.properties (db.password)",
    ] {
        assert!(places.iter().any(|it| it == place), "{place} in {places:?}");
    }
}

#[test]
fn a_file_counts_only_if_it_is_whole_and_of_a_known_version() {
    let entries = [entry("a", "t", "deleted"), entry("b", "t", "failed")];
    let file = packed(&entries);
    assert_eq!(items(&file).unwrap(), entries);
    for length in 0..file.len() {
        assert!(items(&file[..length]).is_err(), "cut at {length}");
    }
    assert!(items(&packed(&[])).unwrap().is_empty());
    let unpacked = "\u{feff}{\"items\": [{\"name\": \"a\", \"later\": 1}],\r\n \"version\": 1}";
    assert_eq!(items(unpacked.as_bytes()).unwrap()[0].name, "a");
    let later = items(br#"{"version": 2, "items": [{"name": 7}]}"#);
    assert!(matches!(later, Err(BadFile::Version(2))));
}

#[test]
fn no_name_leads_outside_the_prefix() {
    for context in ["../../etc", "..", "/", "", "a/b\\c", "%2e%2e", "é\0"] {
        let folder = ClusterFolder::new(None, context).0;
        let is_plain = |c: char| c.is_ascii_alphanumeric() || c == '-';
        let name = folder.as_ref();
        assert!(!name.is_empty() && name.chars().all(is_plain), "{name}");
    }
}

#[test]
fn a_url_is_one_of_the_four_forms_and_has_no_credentials() {
    for url in ["file:///var/a%20b", "s3://bucket", "gs://b/p/q", "az://c/p"] {
        assert_eq!(url.parse::<ArchiveUrl>().unwrap().to_string(), url);
    }
    for url in [
        "",
        "/var/archive",
        "file:archive",
        "file://archive/x",
        "file:///",
        "https://b/p",
        "s3:///p",
        "s3://key:hunter2@b/p",
        "az://c/p?sig=hunter2",
        "s3://localhost:9000/b",
    ] {
        assert!(
            !url.parse::<ArchiveUrl>().unwrap_err().contains("hunter2"),
            "{url}"
        );
    }
}

#[test]
fn an_error_does_not_quote_the_reply() {
    let said = |text: &str| StoreError::from(std::io::Error::other(text.to_owned())).to_string();
    let refused = "Server returned non-2xx status code: 403 Forbidden";
    let xml = format!("{refused}: <Error><Code>AccessDenied</Code><Token>hunter2</Token></Error>");
    assert_eq!(said(&xml), "403 Forbidden (AccessDenied)");
    assert_eq!(said(&format!("{refused}: Bearer hunter2")), "403 Forbidden");
}

#[test]
fn an_object_that_took_several_tries_is_in_its_run_once() {
    let outcome = |outcomes: &[&str]| {
        let tries = outcomes.iter().enumerate();
        let tries = tries.map(|(at, outcome)| (entry("a", &at.to_string(), outcome), ()));
        let runs = runs(tries.collect());
        assert_eq!((runs.len(), runs[0].entries.len()), (1, 1));
        runs[0].last().outcome.clone()
    };
    assert_eq!(outcome(&["failed", "unknown", "deleted"]), "deleted");
    assert_eq!(outcome(&["deleted", "already-gone"]), "deleted");
    assert_eq!(outcome(&["unknown", "already-gone"]), "unknown");
    assert_eq!(outcome(&["unknown", "failed"]), "failed");
}

#[test]
fn runs_that_share_an_id_are_told_apart_and_ordered_by_their_start() {
    let run = |driver: &str, started: &str, swept| Entry {
        driver_uid: driver.to_owned(),
        driver_phase: "Failed".to_owned(),
        driver_created: Some(started.to_owned()),
        ..entry(driver, swept, "deleted")
    };
    let runs = runs(vec![(run("new", "2", "3"), ()), (run("old", "1", "4"), ())]);
    let names = Vec::from_iter(runs.iter().map(|run| &run.last().name));
    assert_eq!(names, ["new", "old"]);
}

async fn put(store: &Store, path: &Path, content: Vec<u8>) {
    store.0.put(path, content.into()).await.unwrap();
}

#[tokio::test]
async fn a_search_opens_only_files_that_may_have_the_name_and_survives_a_torn_one() {
    let (store, cluster) = (
        Store(Arc::new(InMemory::new())),
        ClusterFolder::new(None, "c"),
    );
    let at = "2026-01-15T12:00:00Z";
    let name = |about| FileName::unique(time(at), NameFilter::of([about]));
    let (wanted, other) = (name("a"), name("b"));
    put(
        &store,
        &cluster.file(Part::Entries, &wanted),
        packed(&[entry("a", at, "unknown")]),
    )
    .await;
    put(
        &store,
        &cluster.outcomes(&wanted),
        packed(&[entry("a", at, "deleted")])[..40].to_vec(),
    )
    .await;
    put(
        &store,
        &cluster.file(Part::Entries, &other),
        b"torn".to_vec(),
    )
    .await;

    let reader = Reader::new(store);
    for (name, torn) in [(Some("a"), 1), (None, 2)] {
        let (search, mut found) = (Search { name, since: None }, Vec::new());
        reader
            .entries(search, |entry, _| found.push(entry.outcome))
            .await
            .unwrap();
        assert_eq!(found, ["unknown"]);
        assert_eq!(reader.take_warnings().len(), torn);
    }
}

#[tokio::test]
async fn retention_removes_only_this_clusters_own_files_of_whole_days() {
    let store = Store(Arc::new(InMemory::new()));
    let (ours, theirs) = (ClusterFolder::new(None, "c"), ClusterFolder::new(None, "d"));
    let name = |at| FileName::unique(time(at), NameFilter::default());
    let old = name("2026-01-07T23:59:59Z");
    let expired = [ours.file(Part::Logs, &old), ours.outcomes(&old)];
    let kept = [
        ours.file(Part::Entries, &name("2026-01-08T00:00:00Z")),
        ours.file(Part::Waits, &old),
        theirs.file(Part::Entries, &old),
        "c/entries/2026-01-07/notes.json".into(),
        "c/entries/2026-01-07/copy/x.json.gz".into(),
    ];
    for path in expired.iter().chain(&kept) {
        put(&store, path, Vec::new()).await;
    }

    let (week, now) = (Duration::from_hours(7 * 24), time("2026-01-15T12:00:00Z"));
    assert_eq!(
        remove_expired(&store, &ours, Duration::MAX, now)
            .await
            .unwrap(),
        0
    );
    remove_expired(&store, &ours, week, now).await.unwrap();
    for path in expired.iter().chain(&kept) {
        assert_eq!(
            store.get(path).await.unwrap().is_some(),
            kept.contains(path),
            "{path}"
        );
    }
}
