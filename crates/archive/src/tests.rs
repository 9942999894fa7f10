use std::{cell::RefCell, sync::Arc, time::Duration};

use object_store::throttle::{ThrottleConfig, ThrottledStore};
use object_store::{memory::InMemory, path::Path};
use sweeper_core::{config::ArchiveUrl, model::Time, trail::Entry};

use sweeper_core::runs::runs;

use super::{
    expiry::Expiry,
    file::{BadFile, FileWriter, read_items},
    layout::{ClusterFolder, FileName, NameFilter, Part},
    reader::{Reader, Search},
    run_pages::RunPages,
    store::{Store, StoreError},
    writer::Writer,
};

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
    FileWriter::of(entries).finish().unwrap()
}

fn items(file: &[u8]) -> Result<Vec<Entry>, BadFile> {
    read_items(file, |json| serde_json::from_slice(json).map(Some))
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
    store.put(path, content).await.unwrap();
}

#[tokio::test]
async fn a_search_opens_only_files_that_may_have_the_name_and_survives_a_torn_one() {
    let (store, cluster) = (
        Store::of(Arc::new(InMemory::new())),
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
    // Each search meets one torn file that no earlier one has named.
    for name in [Some("a"), None] {
        let (search, mut found) = (
            Search {
                name,
                since: None,
                wanted: &|_| true,
            },
            Vec::new(),
        );
        reader
            .entries(search, |entry, _| found.push(entry.outcome))
            .await
            .unwrap();
        assert_eq!(found, ["unknown"]);
        assert_eq!(reader.take_warnings().len(), 1);
    }
}

/// The note may hold an app's regex, without which that app's secrets would be stored.
#[tokio::test(start_paused = true)]
async fn a_note_that_the_store_does_not_answer_for_is_not_taken_for_missing() {
    let read = async |seconds| {
        let delay = ThrottleConfig {
            wait_get_per_call: Duration::from_secs(seconds),
            ..ThrottleConfig::default()
        };
        let writer = Writer {
            url: "s3://sweeps".parse().unwrap(),
            store: Store::of(Arc::new(ThrottledStore::new(InMemory::new(), delay))).into(),
            count: Box::new(|_| {}),
        };
        writer.read_note::<Entry>(&"note".into()).await
    };
    assert_eq!(read(15).await.unwrap(), None);
    assert!(read(25).await.is_err());
}

fn in_namespace(namespace: &str) -> Entry {
    Entry {
        namespace: namespace.to_owned(),
        ..entry("a", "2026-01-07T00:00:00Z", "deleted")
    }
}

#[tokio::test]
async fn expiry_removes_only_whole_days_of_its_own_cluster_and_namespaces() {
    let store = Store::of(Arc::new(InMemory::new()));
    let (cluster, other) = (ClusterFolder::new(None, "c"), ClusterFolder::new(None, "d"));
    let name = |at| FileName::unique(time(at), NameFilter::default());
    let [old, foreign, mixed, torn] = ["2026-01-07T23:59:59Z"; 4].map(name);
    let [ours, theirs] = ["ours", "theirs"].map(|it| packed(&[in_namespace(it)]));
    let manifest = br#"{"version":1,"items":[{"metadata":{"namespace":"ours"}}]}"#;
    let wait = br#"{"version":1,"items":[{"namespace":"ours","since":"2026-01-15T00:00:00Z"}]}"#;
    let expired = [
        (cluster.file(Part::Entries, &old), ours.clone()),
        (cluster.outcomes(&old), packed(&[])),
        (cluster.file(Part::Manifests, &old), manifest.to_vec()),
    ];
    let kept = [
        (
            cluster.file(Part::Entries, &name("2026-01-08T00:00:00Z")),
            ours.clone(),
        ),
        (cluster.file(Part::Entries, &foreign), theirs),
        (cluster.outcomes(&foreign), packed(&[])),
        (cluster.file(Part::Entries, &torn), ours[..40].to_vec()),
        (cluster.file(Part::Waits, &old), wait.to_vec()),
        (other.file(Part::Entries, &old), ours.clone()),
        ("c/entries/2026-01-07/notes.json".into(), ours.clone()),
        ("c/store-id".into(), ours.clone()),
    ];
    let mixed = (
        cluster.file(Part::Logs, &mixed),
        packed(&["ours", "theirs"].map(in_namespace)),
    );
    for (path, content) in expired.iter().chain(&kept).chain([&mixed]) {
        put(&store, path, content.clone()).await;
    }
    let expiry = Expiry {
        store: &store,
        cluster: &cluster,
        retention: Duration::from_hours(7 * 24),
        now: time("2026-01-15T12:00:00Z"),
        owns_namespace: &|name| name == "ours",
        passed: &RefCell::default(),
    };

    assert_eq!(expiry.run(async || false).await.unwrap(), None);
    let for_ever = Expiry {
        retention: Duration::MAX,
        ..expiry
    };
    assert_eq!(for_ever.run(async || true).await.unwrap(), Some(0));
    assert_eq!(expiry.run(async || true).await.unwrap(), Some(3));

    for (path, _) in &expired {
        assert_eq!(store.get(path).await.unwrap(), None, "{path}");
    }
    for (path, content) in &kept {
        assert_eq!(store.get(path).await.unwrap().unwrap(), content, "{path}");
    }
    let rest = store.get(&mixed.0).await.unwrap().unwrap();
    assert_eq!(items(&rest).unwrap(), [in_namespace("theirs")]);
}

#[tokio::test]
async fn the_pages_have_the_same_runs_as_one_reading_of_everything() {
    let (store, cluster) = (
        Store::of(Arc::new(InMemory::new())),
        ClusterFolder::new(None, "c"),
    );
    let start = time("2026-01-01T00:00:00Z");
    // Every third run shares its id, and the days on which a run is swept do not follow its start.
    let of_run = |run: u64, step: u64| Entry {
        app: if run.is_multiple_of(3) {
            "fixed".to_owned()
        } else {
            run.to_string()
        },
        driver_uid: format!("driver-{run}"),
        driver_phase: "Failed".to_owned(),
        driver_created: Some(start.after(Duration::from_secs(run * 7 % 2100)).to_string()),
        ..entry(
            &format!("{run}-{step}"),
            &start
                .after(Duration::from_secs(step * 86_400 + run))
                .to_string(),
            "deleted",
        )
    };
    for step in [1, 2] {
        let name = FileName::unique(
            start.after(Duration::from_hours(24 * step)),
            NameFilter::default(),
        );
        let entries = Vec::from_iter((0..2100).map(|run| of_run(run, step)));
        put(&store, &cluster.outcomes(&name), packed(&entries)).await;
    }
    let reader = Reader::new(store);
    let search = Search {
        name: None,
        since: None,
        wanted: &|_| true,
    };

    let (mut pages, mut found, mut count) =
        (RunPages::new(&reader, search).await.unwrap(), Vec::new(), 0);
    while pages.remaining() > 0 {
        let page = pages.next().await.unwrap().into_iter();
        found.extend(page.map(|run| Vec::from_iter(run.entries.into_iter().map(|it| it.0))));
        count += 1;
    }

    let all = (0..2100).flat_map(|run| [1, 2].map(|step| (of_run(run, step), ())));
    let expected = runs(all.collect()).into_iter();
    let expected = expected.map(|run| Vec::from_iter(run.entries.into_iter().map(|it| it.0)));
    assert!(count > 1 && found.len() == 2100 && expected.eq(found));
}
