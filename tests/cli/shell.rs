//! How it behaves in a shell: exit statuses, pipes, colour, help, and files as editors save them.

use std::{fs, process::Stdio};

use crate::{
    from, many_dead_apps, run_on,
    support::{Run, Sweeper, scratch_dir},
    sweeper,
};

const LEAKY: &[&str] = &["core/finished-app"];

#[test]
fn leaks_fail_a_build_only_on_request() {
    run_on(LEAKY, &["audit"]).exits(0);
    run_on(LEAKY, &["audit", "--fail-on-leaks"]).exits(3);
    run_on(&["core/live-apps"], &["audit", "--fail-on-leaks"]).exits(0);
    run_on(LEAKY, &["audit", "--fail-on-leaks", "--grace", "2h"]).exits(0);
    run_on(LEAKY, &["audit", "--fail-on-leaks", "-n", "another"])
        .exits(2)
        .says("the dump has nothing of the namespace another");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let sweeper = many_dead_apps(300);
    for format in ["table", "json", "csv", "markdown", "html"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = Run::of(
            sweeper
                .command(&["audit", "--from", "dump.json", "--all", "-o", format])
                .stdout(writer),
        );
        assert_eq!(run.exits(0).stderr, "", "{format}");
    }
}

#[test]
fn a_dump_can_come_from_standard_input() {
    let dump = fs::File::open(&from(LEAKY)[1]).unwrap();
    Run::of(
        sweeper()
            .command(&["audit", "--from", "-"])
            .stdin(Stdio::from(dump)),
    )
    .exits(0)
    .says("stdin: 5 leaked objects");
}

#[test]
fn colour_is_for_a_terminal_without_no_color() {
    let is_coloured = |environment: &[(&str, &str)]| {
        let sweeper = sweeper();
        let mut command = sweeper.command(&["audit"]);
        let screen = crate::support::on_terminal(
            command
                .args(from(LEAKY))
                .env("TERM", "xterm")
                .envs(environment.iter().copied()),
        );
        assert!(screen.contains("3 leaked objects"), "{screen}");
        screen.contains("\u{1b}[1m")
    };
    assert!(is_coloured(&[]));
    assert!(!is_coloured(&[("NO_COLOR", "1")]));
    assert!(!run_on(LEAKY, &["audit"]).stdout.contains('\u{1b}'));
}

#[test]
fn every_command_has_examples_and_shells_have_completions() {
    for command in ["audit", "explain", "sweep", "run", "check"] {
        sweeper()
            .run(&[command, "--help"])
            .exits(0)
            .says("Examples:");
    }
    for shell in ["bash", "zsh", "fish"] {
        sweeper()
            .run(&["completions", shell])
            .exits(0)
            .says("fail-on-leaks");
    }
}

#[test]
fn linked_under_the_plugins_name_it_is_a_kubectl_plugin() {
    let folder = scratch_dir();
    std::os::unix::fs::symlink(
        env!("CARGO_BIN_EXE_spark-sweeper"),
        folder.path().join("kubectl-spark_sweeper"),
    )
    .unwrap();
    let kubectl = Sweeper::at(
        &crate::support::fetch_tools(&["kubectl"]).join("kubectl"),
        "no-kubeconfig".as_ref(),
    );
    let plugin = |args: &[&str]| kubectl.command(&[&["spark-sweeper"], args].concat());
    Run::of(
        plugin(&["audit"])
            .args(from(LEAKY))
            .env("PATH", folder.path()),
    )
    .exits(0)
    .says("3 leaked objects");
    Run::of(plugin(&["audit", "--help"]).env("PATH", folder.path()))
        .says("Usage: kubectl spark-sweeper audit");
}

fn as_editors_save(text: &str) -> [Vec<u8>; 4] {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect();
    [
        text.trim_end().into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        windows.clone().into(),
    ]
}

#[test]
fn a_configuration_opens_however_it_was_saved() {
    for saved in as_editors_save("# Grüße\nretention:\n  succeeded: 10m\n") {
        let sweeper = sweeper();
        fs::write(sweeper.write("config.txt", ""), saved).unwrap();
        Run::of(
            sweeper
                .command(&["audit", "--config", "config.txt"])
                .args(from(LEAKY)),
        )
        .exits(0)
        .says("5 leaked objects");
    }
}

/// A plan is read before the cluster is looked for, so the missing kubeconfig shows that it opened.
/// The file is in the first released format, so it stays as it is.
#[test]
fn a_plan_opens_however_it_was_saved() {
    let sweep = |saved: &[u8]| {
        let sweeper = sweeper();
        fs::write(sweeper.write("plan", ""), saved).unwrap();
        sweeper.run(&["sweep", "--yes", "--plan", "plan"]).exits(2)
    };
    let plan = include_str!("plan-version-1.json");
    for saved in as_editors_save(plan) {
        sweep(&saved).says("no kubeconfig");
    }
    sweep(&plan.as_bytes()[..plan.len() / 2])
        .says("the plan plan: it is not the output of `audit -o json`");
}
