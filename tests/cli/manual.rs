//! The manual shows what the binary really prints, and its links lead somewhere.

use std::{fs, path::PathBuf};

use crate::support::{Run, project_path};
use crate::sweeper;

fn pages() -> Vec<(PathBuf, String)> {
    let docs = fs::read_dir(project_path("docs"))
        .unwrap()
        .map(|it| it.unwrap().path());
    let others = [
        "README.md",
        "CHANGELOG.md",
        "tests/cases/README.md",
        "tests/released/README.md",
    ];
    let paths = docs.chain(others.map(project_path));
    let paths = paths.filter(|path| path.extension().is_some_and(|it| it == "md"));
    paths
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
        .collect()
}

/// A `console` block is a command and its output, in which a line `…` stands for any lines.
#[test]
fn each_output_that_it_shows_is_real() {
    let mut examples = 0;
    for (path, page) in pages() {
        for block in page.split("```console\n$ ").skip(1) {
            let (line, shown) = block.split("```").next().unwrap().split_once('\n').unwrap();
            let program = ["spark-sweeper ", "cargo run -q -- "]
                .iter()
                .find_map(|it| line.strip_prefix(it));
            let args = Vec::from_iter(program.unwrap().split(' '));
            let run = Run::of(sweeper().command(&args).current_dir(project_path(""))).exits(0);
            let mut rest = run.stdout.as_str();
            for part in shown.split("…\n") {
                let found = rest.split_once(part);
                rest = found
                    .unwrap_or_else(|| panic!("{path:?} shows:\n{part}\nbut it is:{run}"))
                    .1;
            }
            examples += 1;
        }
    }
    assert!(examples > 0);
}

/// As GitHub makes it.
fn anchor_of(heading: &str) -> String {
    let words = heading
        .trim_start_matches('#')
        .trim()
        .to_lowercase()
        .replace(' ', "-");
    words.replace(|it: char| !it.is_alphanumeric() && it != '-', "")
}

#[test]
fn each_link_leads_to_a_file_and_a_heading_that_exist() {
    let mut broken = Vec::new();
    for (path, page) in pages() {
        let links = page
            .split("](")
            .skip(1)
            .filter_map(|it| it.split(')').next());
        for link in links.filter(|it| !it.starts_with("https://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() {
                path.clone()
            } else {
                path.with_file_name(file)
            };
            let has_the_heading = || {
                let text = fs::read_to_string(&target).unwrap();
                text.lines()
                    .any(|line| line.starts_with('#') && anchor_of(line) == anchor)
            };
            if !target.exists() || !anchor.is_empty() && !has_the_heading() {
                broken.push(format!("{}: {link}", path.display()));
            }
        }
    }
    assert_eq!(broken, [""; 0]);
}
