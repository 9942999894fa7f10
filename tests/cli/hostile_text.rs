//! What users wrote stays text, in every format and in printed commands.

use serde_json::Value;

use crate::{
    support::{App, HOUR, Object, Run, Sweeper, tied_command},
    with_dump,
};

pub const HOSTILE: &str =
    "=HYPERLINK(\"http://x\")|</script><script>document.title='hacked'</script> `id` $(id) [a](b)";
const ESCAPES: &str = "\u{1b}[2J\u{9b}\u{7}\r\n\u{202e}";

/// With that text as a queue, an app's name, a pin and a finalizer.
pub fn hostile_dump() -> Sweeper {
    let text = format!("{HOSTILE}{ESCAPES}");
    let app = App::new("etl", "app")
        .failed(HOUR)
        .with_driver(|driver| driver.label("spark-app-name", &text));
    let pinned = app.service().annotation("spark-sweeper/keep", &text);
    let stuck = app
        .network_policy()
        .set("/metadata/name", "stuck")
        .finalizer(&text)
        .set("/metadata/deletionTimestamp", "2026-01-01T00:00:00Z");
    with_dump(&[app.pod_group(&text, 4), pinned, stuck, app.driver])
}

fn output(args: &[&str]) -> String {
    let run = hostile_dump()
        .run(&[args, &["--from", "dump.json"]].concat())
        .exits(0);
    let has_escape = run
        .stdout
        .contains(|c| !"\n[2J".contains(c) && ESCAPES.contains(c));
    assert!(
        !has_escape,
        "{args:?} prints a control character: {:?}",
        run.stdout
    );
    run.stdout
}

#[test]
fn the_terminal_gets_no_escape() {
    assert!(output(&["explain", "stuck"]).contains(HOSTILE));
    assert!(output(&["audit"]).contains(HOSTILE));
}

#[test]
fn json_keeps_the_text_as_it_is() {
    let report: Value = serde_json::from_str(&output(&["audit", "-o", "json"])).unwrap();
    assert_eq!(report["queues"][0]["queue"], format!("{HOSTILE}{ESCAPES}"));
}

#[test]
fn so_does_yaml() {
    let report: Value = serde_saphyr::from_str(&output(&["audit", "-o", "yaml"])).unwrap();
    assert_eq!(report["queues"][0]["queue"], format!("{HOSTILE}{ESCAPES}"));
}

#[test]
fn no_csv_cell_is_a_formula() {
    let text = output(&["audit", "-o", "csv"]);
    let rows: Vec<_> = csv::Reader::from_reader(text.as_bytes())
        .into_records()
        .map(Result::unwrap)
        .collect();
    assert_eq!(rows.len(), 4);
    let cells: Vec<_> = rows.iter().flatten().collect();
    assert!(
        cells
            .iter()
            .any(|cell| cell.starts_with(&format!("'{HOSTILE}")))
    );
    assert!(
        !cells
            .iter()
            .any(|cell| cell.starts_with(['=', '+', '-', '@']))
    );
}

#[test]
fn markdown_gets_no_tag_link_or_further_cell() {
    let text = output(&["audit", "-o", "markdown"]);
    assert!(
        text.contains("HYPERLINK")
            && !text.contains("<script")
            && !text.contains("[a](b)")
            && !text.contains("http://")
    );
    for table in text.split("\n\n").filter(|block| block.starts_with('|')) {
        let cells = |row: &str| {
            row.replace("\\\\", "")
                .replace("\\|", "")
                .matches('|')
                .count()
        };
        assert!(
            table
                .lines()
                .all(|row| cells(row) == cells(table.lines().next().unwrap())),
            "{table}"
        );
    }
}

#[test]
fn html_gets_no_further_script() {
    let page = output(&["audit", "-o", "html"]);
    assert!(page.contains("HYPERLINK"));
    assert_eq!(
        (
            page.matches("<script").count(),
            page.matches("</script").count()
        ),
        (2, 2)
    );
}

#[test]
fn a_printed_command_gives_a_shell_the_text_as_one_word() {
    let app = App::new("etl", "app").failed(HOUR);
    let sweeper = with_dump(&[app.pod_group(HOSTILE, 4), app.driver]);
    let table = sweeper
        .run(&["audit", "--from", "dump.json", "--queue", HOSTILE])
        .stdout;
    let (_, arguments) = table
        .trim_end()
        .rsplit_once("spark-sweeper sweep ")
        .unwrap();
    let words =
        Run::of(tied_command("sh").args(["-c", &format!("printf '%s\\n' {arguments}")])).stdout;
    assert_eq!(words, format!("--queue\n{HOSTILE}\n"));
}
