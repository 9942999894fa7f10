//! `docs/safety.md` cites tests as proof of its promises.

use std::fs;

use crate::support::project_path;

#[test]
fn every_test_that_the_safety_page_cites_exists() {
    let page = fs::read_to_string(project_path("docs/safety.md")).unwrap();
    let rows = page.lines().filter(|line| line.starts_with('|'));
    let cited: Vec<_> = rows
        .flat_map(|row| row.split('`'))
        .filter_map(|code| code.rsplit_once("::"))
        .collect();

    assert!(!cited.is_empty());
    for (topic, test) in cited {
        let topic = topic.replace("::", "/");
        let source = fs::read_to_string(project_path(&format!("tests/live/{topic}.rs"))).unwrap();
        assert!(
            source.contains(&format!("#[test]\nfn {test}()")),
            "no test {topic}::{test}"
        );
    }
}
