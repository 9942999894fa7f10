use std::io::Write;

use serde_json::{Value, json};
use sweeper_fixtures::audit_dump;

const NOW: &str = "2026-01-15T12:00:00Z";
const YAML_LIST: &str = include_str!("../../../../tests/cases/core/executors-outlive-driver.yaml");

fn items() -> Vec<Value> {
    serde_saphyr::from_str::<Value>(YAML_LIST).unwrap()["items"]
        .as_array()
        .unwrap()
        .clone()
}

/// As kubectl writes it: indented, and with `kind` after the items.
fn list(items: &[Value]) -> String {
    format!(
        "{:#}\n",
        json!({"apiVersion": "v1", "items": items, "kind": "List", "metadata": {"resourceVersion": ""}})
    )
}

fn yaml_list(items: &[Value]) -> String {
    format!(
        "apiVersion: v1\nitems:\n{}kind: List\n",
        each(items, |item| format!("- {item}\n"))
    )
}

fn yaml_object(item: &Value) -> String {
    item.as_object()
        .unwrap()
        .iter()
        .map(|(key, value)| format!("{key}: {value}\n"))
        .collect()
}

fn each(items: &[Value], write: impl Fn(&Value) -> String) -> String {
    items.iter().map(write).collect()
}

/// The item in a typed list of its own, with no kind.
fn typed(item: &Value, kind_first: bool) -> String {
    let mut bare = item.clone();
    let [version, kind] =
        ["apiVersion", "kind"].map(|key| bare.as_object_mut().unwrap().remove(key).unwrap());
    let kind = format!(r#""kind":"{}List""#, kind.as_str().unwrap());
    match kind_first {
        true => format!(r#"{{{kind},"apiVersion":{version},"metadata":{{}},"items":[{bare}]}}"#),
        false => format!(r#"{{"apiVersion":{version},"items":[{bare}],{kind}}}"#),
    }
}

fn gzip(text: &str) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

fn powershell(text: &str) -> Vec<u8> {
    format!("\u{feff}{}", text.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect()
}

macro_rules! ways_of_saving {
    ($items:ident; $($name:ident: $saved:expr,)*) => {$(
        #[test]
        fn $name() {
            let $items = &items()[..];
            let expected = audit_dump(list($items).as_bytes(), "", NOW).unwrap();
            assert_eq!(expected["queues"].as_array().unwrap().len(), 2);
            assert_eq!(audit_dump(&Vec::<u8>::from($saved), "", NOW), Ok(expected));
        }
    )*};
}

ways_of_saving! { all;
    a_yaml_list: YAML_LIST,
    a_list_on_one_line: json!({"kind": "List", "items": all}).to_string(),
    yaml_documents: each(all, |item| format!("---\n{}", yaml_object(item))),
    yaml_documents_in_flow_style: each(all, |item| format!("---\n{item:#}\n")),
    yaml_documents_with_end_markers: each(all, |item| format!("--- # one\n{}...\n", yaml_object(item))) + "---\n",
    a_bare_yaml_sequence: each(all, |item| format!("- {item}\n")),
    json_lines: each(all, |item| format!("{item}\n")),
    a_bare_array: json!(all).to_string(),
    an_array_of_lists: format!("[{},{}]", list(&all[..3]), list(&all[3..])),
    typed_lists: each(all, |item| typed(item, true)),
    typed_lists_with_sorted_keys: each(all, |item| typed(item, false)),
    appended_json: list(&all[..3]) + &list(&[]) + &list(&all[3..]),
    appended_yaml_lists: yaml_list(&all[..3]) + &yaml_list(&all[3..]),
    appended_yaml_objects: each(all, yaml_object),
    appended_json_and_yaml: list(&all[..2]) + &yaml_list(&all[2..4]) + &list(&all[4..]),
    appended_with_a_mark_each: format!("\u{feff}{}\u{feff}{}\u{feff}{}", list(&all[..2]), yaml_list(&all[2..4]), yaml_list(&all[4..])),
    gzipped: gzip(&list(all)),
    gzipped_and_appended: [gzip(&yaml_list(&all[..3])), gzip(&yaml_list(&all[3..]))].concat(),
    a_byte_order_mark: format!("\u{feff}{}", list(all)),
    powershell_json: powershell(&list(all)),
    powershell_yaml: powershell(YAML_LIST),
    warnings_above_json: format!("Warning: v1beta1 is deprecated: use [v1beta2]\nW0115 12:00:00.1 1 loader.go:2] {{x\n{}", list(all)),
    warnings_among_yaml: format!("Warning: a: b\n{}No resources found\nWarning: a: b\n{}", yaml_list(&all[..3]), yaml_list(&all[3..])),
    every_object_twice: list(all).repeat(2),
}

#[test]
fn one_object_alone_is_a_dump() {
    let driver = &items()[2];
    for saved in [driver.to_string(), yaml_object(driver)] {
        let report = audit_dump(saved.as_bytes(), "", NOW).unwrap();
        assert_eq!(report["apps"][0]["objects"][0]["reason"], "retention");
    }
}

#[test]
fn of_two_copies_the_newer_counts_in_either_order() {
    let (mut failed, mut running) = (items()[2].clone(), items()[2].clone());
    failed["metadata"]["resourceVersion"] = json!("10");
    running["metadata"]["resourceVersion"] = json!("9");
    running["status"] = json!({"phase": "Running"});
    for copies in [[failed.clone(), running.clone()], [running, failed]] {
        let report = audit_dump(list(&copies).as_bytes(), "", NOW).unwrap();
        assert_eq!(report["apps"][0]["objects"].as_array().unwrap().len(), 1);
        assert_eq!(report["apps"][0]["objects"][0]["reason"], "retention");
    }
}

fn refusal(saved: impl AsRef<[u8]>) -> String {
    audit_dump(saved.as_ref(), "", NOW).expect_err("it was accepted")
}

#[test]
fn a_list_that_is_cut_anywhere_is_refused() {
    for whole in [list(&items()), yaml_list(&items())] {
        for length in (30..whole.len() - 12).step_by(97) {
            assert!(
                refusal(&whole[..length]).contains("cut short"),
                "{}",
                &whole[..length]
            );
        }
    }
    let zipped = gzip(&list(&items()));
    assert!(refusal(&zipped[..zipped.len() / 2]).contains("cut short"));
}

#[test]
fn what_is_no_whole_dump_is_refused_with_the_cause() {
    let whole = list(&items());
    for (saved, cause) in [
        (String::new(), "empty"),
        ("Warning: only this\n".to_owned(), "empty"),
        (
            "NAMESPACE   NAME   READY\netl   web   1/1\n".to_owned(),
            "table",
        ),
        ("etl   web   1/1\netl   db   1/1\n".to_owned(), "table"),
        (
            r#"{"kind":"Table","apiVersion":"meta.k8s.io/v1","rows":[]}"#.to_owned(),
            "table",
        ),
        (
            r#"{"kind":"PodList","apiVersion":"v1","metadata":{"continue":"x"},"items":[]}"#
                .to_owned(),
            "one page",
        ),
        (
            r#"{"kind":"Status","apiVersion":"v1","code":403}"#.to_owned(),
            "error reply",
        ),
        (
            format!("{whole}Error from server (Forbidden): pods is forbidden\n"),
            "error message of kubectl",
        ),
        (r#"{"name":"package"}"#.to_owned(), "no Kubernetes object"),
        (
            whole.replace("2026-01-15T11:00:00Z", "yesterday"),
            "join-abf40f5790ccdb2c-driver cannot be decoded",
        ),
    ] {
        let message = refusal(&saved);
        assert!(
            message.starts_with("dump: ") && message.contains(cause),
            "{cause}: {message}"
        );
    }
}

#[test]
fn input_past_a_limit_is_refused() {
    let (deep, huge) = ("[".repeat(100_000), "x".repeat(17 << 20));
    let laughs: String = (1..12)
        .map(|n| format!("a{n}: &a{n} [{}]\n", format!("*a{},", n - 1).repeat(9)))
        .collect();
    for saved in [
        format!(r#"{{"spec":{deep}"#),
        format!("spec: {deep}"),
        (0..200)
            .map(|depth| format!("{}a:\n", " ".repeat(depth)))
            .collect(),
        format!(r#"{{"items":[{{"data":"{huge}"}}]}}"#),
        format!("data: {huge}"),
        format!("a0: &a0 lol\n{laughs}"),
        format!(
            "a: &a {}\nitems: [{}]",
            &huge[..100_000],
            "{apiVersion: v1, kind: Node, b: *a},".repeat(1000)
        ),
    ] {
        let message = refusal(&saved);
        assert!(message.contains("limit"), "{}: {message}", &saved[..20]);
    }
}

#[test]
fn an_error_never_shows_a_secrets_data() {
    for saved in [
        "apiVersion: v1\nkind: Secret\ndata:\n  key: hunter2\n  [broken\n",
        r#"{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"a","annotations":"hunter2"}}"#,
        "hunter2",
    ] {
        assert!(!refusal(saved).contains("hunter2"), "{saved}");
    }
}

#[test]
fn a_time_that_no_rule_needs_fails_nothing_and_one_in_the_year_9999_only_delays() {
    for time in ["9999-12-31T23:59:59Z", "10000-01-01T04:59:59Z", "soon"] {
        let condition = json!([{"type": "Ready", "status": "False", "lastTransitionTime": time}]);
        let mut evicted = items()[2].clone();
        evicted["status"] = json!({"phase": "Failed", "conditions": condition});
        let mut stranger = evicted.clone();
        stranger["metadata"] =
            json!({"name": "web", "uid": "web", "namespace": evicted["metadata"]["namespace"]});
        stranger["status"]["startTime"] = json!(time);
        let report = audit_dump(
            list(&[evicted, stranger]).as_bytes(),
            "",
            "2030-01-01T00:00:00Z",
        )
        .unwrap();
        assert_eq!(
            report["apps"][0]["objects"][0]["reason"], "retention",
            "{time}"
        );
    }
}
