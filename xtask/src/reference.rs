//! The tables of the manual that the code already knows: the flags, the keys of the configuration, and the metrics.

use clap::{Arg, Command};
use itertools::Itertools;
use serde_json::Value;
use spark_sweeper::daemon::Metric;
use strum::IntoEnumIterator;

use super::schema::inlined_schema;

/// The page, with `content` in place of what stands between its two markers for `name`.
pub fn fill(page: &str, name: &str, content: &str) -> String {
    let (start, end) = (format!("<!-- generated: {name} -->\n"), "<!-- end -->");
    let parts = page
        .split_once(&start)
        .and_then(|(before, rest)| Some((before, rest.split_once(end)?.1)));
    let (before, after) = parts.unwrap_or_else(|| panic!("the page has no place for {name}"));
    format!("{before}{start}{content}{end}{after}")
}

fn table<const N: usize>(head: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let line = |cells: [String; N]| {
        format!(
            "| {} |\n",
            cells.map(|it| it.replace('|', "\\|")).join(" | ")
        )
    };
    let head = line(head.map(str::to_owned)) + &"|---".repeat(N) + "|\n";
    head + &rows.map(line).join("")
}

fn code(words: impl Iterator<Item = impl std::fmt::Display>) -> String {
    words.map(|it| format!("`{it}`")).join(", ")
}

pub fn metrics() -> String {
    let row = |it: Metric| {
        [
            format!("`{}`", <&str>::from(it)),
            it.metric_type().to_string(),
            code(it.labels()),
            it.help().to_owned(),
        ]
    };
    table(
        ["Metric", "Type", "Labels", "Meaning"],
        Metric::iter().map(row),
    )
}

pub fn flags() -> String {
    let mut root = spark_sweeper::commands().disable_help_subcommand(true);
    root.build();
    let flags_of = |command: &Command, global: bool| {
        let is_wanted = |it: &&Arg| {
            it.is_global_set() == global && !["help", "version"].contains(&it.get_id().as_str())
        };
        let rows = Vec::from_iter(command.get_arguments().filter(is_wanted).map(flag_row));
        match rows.is_empty() {
            true => String::new(),
            false => format!("\n{}", table(["Argument", "Meaning"], rows.into_iter())),
        }
    };
    let commands = root.get_subcommands().map(|it| {
        let about = it.get_about().map(ToString::to_string).unwrap_or_default();
        format!(
            "\n## {}\n\n{about}.\n{}",
            it.get_name(),
            flags_of(it, false)
        )
    });
    format!(
        "## Every command\n{}{}",
        flags_of(&root, true),
        { commands }.join("")
    )
}

fn flag_row(flag: &Arg) -> [String; 2] {
    let takes_a_value = flag.get_action().takes_values();
    let short = flag
        .get_short()
        .map(|it| format!("`-{it}`, "))
        .unwrap_or_default();
    let mut sentences = Vec::from_iter(flag.get_help().map(ToString::to_string));
    let (choices, defaults) = (flag.get_possible_values(), flag.get_default_values());
    if takes_a_value && !choices.is_empty() {
        sentences.push(format!(
            "One of {}",
            code(choices.iter().map(|it| it.get_name()))
        ));
    }
    if takes_a_value && !defaults.is_empty() {
        sentences.push(format!(
            "Default: {}",
            code(defaults.iter().map(|it| it.display()))
        ));
    }
    sentences.extend(
        flag.get_env()
            .map(|it| format!("`{}` sets it too", it.display())),
    );
    [format!("{short}`{flag}`"), sentences.join(". ") + "."]
}

/// The keys under one of the top-level lists, or with `None` all the others.
pub fn keys(list: Option<&str>) -> String {
    let mut rows = Vec::new();
    add_keys(&inlined_schema(), "", &mut rows);
    rows.retain(|[key, ..]| key.split_once("[]").map(|(list, _)| &list[1..]) == list);
    table(["Key", "Default", "Meaning"], rows.into_iter())
}

/// Each description ends with its key's default, if that has one.
fn add_keys(schema: &Value, prefix: &str, rows: &mut Vec<[String; 3]>) {
    // Their own description says what is inside them.
    const NOT_OPENED: [&str; 5] = [
        "retention",
        "deleteSuspects",
        "overrides[].retention",
        "overrides[].deleteSuspects",
        "overrides[].finishedExecutors",
    ];
    let required = schema["required"]
        .as_array()
        .into_iter()
        .flatten()
        .collect_vec();
    for (name, property) in schema["properties"].as_object().into_iter().flatten() {
        let (key, rows_before) = (format!("{prefix}{name}"), rows.len());
        if !NOT_OPENED.contains(&key.as_str()) {
            add_keys(property, &format!("{key}."), rows);
            add_keys(&property["items"], &format!("{key}[]."), rows);
        }
        let description = property["description"]
            .as_str()
            .unwrap_or_else(|| panic!("{key} has no description"));
        let (meaning, default) = match description.split_once(" Default: ") {
            Some((meaning, default)) => (meaning, default.trim_end_matches('.')),
            // A group of keys needs no row of its own.
            None if rows.len() > rows_before => continue,
            None if required.iter().any(|it| *it == name) => (description, "required"),
            None => (description, ""),
        };
        rows.insert(
            rows_before,
            [format!("`{key}`"), default.to_owned(), meaning.to_owned()],
        );
    }
}
