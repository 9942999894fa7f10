//! What the human formats say after a sweep, and what the commands in them do when they are run.

use crate::fixtures::*;
use crate::support::*;

/// The words of the last command that begins like this, without the program's name.
fn printed<'a>(output: &'a str, start: &str) -> Vec<&'a str> {
    let at = output
        .rfind(start)
        .unwrap_or_else(|| panic!("no {start} in {output}"));
    let command = output[at..].split(['\n', '`', '<', '"']).next().unwrap();
    command.split(' ').skip(1).collect()
}

fn run_printed(sandbox: &Sandbox, output: &str, start: &str) -> Run {
    let words = [printed(output, start), vec!["--yes"]].concat();
    sandbox.sweeper.run(&words).exits(0)
}

#[test]
fn what_someone_else_removed_first_is_not_counted_as_freed() {
    let sandbox = Sandbox::new();
    let [ours, theirs] = ["ours", "theirs"].map(|name| sandbox.app(name).failed(HOUR));
    let (freed, gone) = (ours.pod_group("batch", 3), theirs.pod_group("batch", 5));
    (sandbox.plane).restore([&ours.driver, &theirs.driver, &freed, &gone]);
    (sandbox.proxy).before(deleting(&gone), move |api| api.delete(&gone));

    let sweep = sandbox.run(&["sweep", "--yes"]).exits(0);

    sweep.says("Freed: 3 cores, 6 GiB memory. Already gone: 5 cores, 10 GiB memory.");
}

#[test]
fn after_a_sweep_what_is_freed_and_what_is_still_held_are_apart() {
    for format in ["table", "markdown", "html"] {
        let sandbox = Sandbox::new();
        let [freed, slow, refused] =
            ["freed", "slow", "refused"].map(|name| sandbox.app(name).failed(HOUR));
        let groups = [
            freed.pod_group("batch", 3),
            slow.pod_group("batch", 5).finalizer("example.com/slow"),
            refused.pod_group("batch", 7),
        ];
        sandbox.plane.restore(
            groups
                .iter()
                .chain([&freed.driver, &slow.driver, &refused.driver]),
        );
        sandbox.proxy.always(deleting(&groups[2]), forbidden());

        let text = sandbox
            .run(&["sweep", "--yes", "-o", format])
            .exits(1)
            .stdout;

        let expected: &[&str] = match format {
            "html" => &[
                "<dt>Freed</dt><dd><b>3 cores</b>",
                "<dt>Being freed</dt><dd><b>5 cores</b>",
                "<dt>Still held</dt><dd><b>7 cores</b>",
                "7 cores still held",
                "It held 3 cores",
                "It holds 7 cores",
            ],
            _ => &[
                "Freed: 3 cores, 6 GiB memory. Being freed: 5 cores, 10 GiB memory. Still held: 7 cores, 14 GiB memory.",
            ],
        };
        assert!(expected.iter().all(|part| text.contains(part)), "{text}");
        assert!(!text.contains("15 cores"), "{text}");
        for (app, outcome) in [("freed", "1 deleted"), ("refused", "1 failed")] {
            let is_its_row = |line: &str| {
                line.contains(&format!(" {app} ")) || line.contains(&format!(">{app}<"))
            };
            let lines: Vec<_> = text.lines().collect();
            let mut pairs = lines.windows(2).filter(|pair| is_its_row(pair[0]));
            // On the page, the outcome is on the line under the name.
            assert!(
                pairs.any(|pair| pair[usize::from(format == "html")].contains(outcome)),
                "{text}"
            );
        }
    }
}

#[test]
fn the_command_that_explain_prints_sweeps_that_app_and_no_other() {
    for format in ["markdown", "html"] {
        let (sandbox, elsewhere) = (Sandbox::new(), Sandbox::new());
        let (asked, _) = (sandbox.leak("asked"), sandbox.leak("neighbour"));
        let twin = App::long_dead(&elsewhere.namespace, "twin");
        elsewhere
            .plane
            .restore([twin.driver.label("spark-app-selector", &asked.id)]);
        let name = format!("{}/asked", sandbox.namespace);
        let explained = sandbox.run(&["explain", &name, "-n", &elsewhere.namespace, "-o", format]);

        run_printed(&sandbox, &explained.exits(0).stdout, "spark-sweeper sweep");

        sandbox.assert_deletes_sent(&asked.objects());
    }
}

#[test]
fn the_command_of_an_audit_deletes_though_the_configuration_audits() {
    let sandbox = Sandbox::new();
    let app = sandbox.leak("dead");
    sandbox.sweeper.configure("mode: audit");

    run_printed(
        &sandbox,
        &sandbox.run(&["audit"]).exits(0).stdout,
        "spark-sweeper sweep",
    );

    sandbox.assert_deletes_sent(&app.objects());
}

#[test]
fn the_pages_commands_pin_an_app_and_lengthen_its_retention() {
    for (annotation, verdict) in [
        ("spark-sweeper/keep=", "keep pinned"),
        ("spark-sweeper/retention=", "wait retention"),
    ] {
        let sandbox = Sandbox::new();
        // So old that a week would keep nothing.
        let app = sandbox.app("dead").failed(8 * DAY);
        sandbox.plane.restore([&app.driver]);
        let page = sandbox.run(&["audit", "-o", "html"]).exits(0).stdout;
        let end = page.find(annotation).unwrap();
        let command = printed(
            &page[..end + page[end..].find('<').unwrap()],
            "kubectl annotate",
        );

        let kubectl = Sweeper::at(
            &fetch_tools(&["kubectl"]).join("kubectl"),
            &sandbox.plane.admin_kubeconfig(),
        );
        kubectl.run(&command).exits(0);

        assert_eq!(sandbox.audit(&[]).verdict(&app.driver), verdict);
    }
}

#[test]
fn without_the_pods_each_format_says_first_and_once_that_nothing_could_be_judged() {
    let sandbox = Sandbox::new();
    sandbox.leak("dead");
    for plural in ["pods", "services", "podgroups"] {
        sandbox.proxy.always(
            listing(plural),
            Fault::Reply(Response::failure(400, "BadRequest")),
        );
    }
    for format in ["table", "markdown", "html"] {
        let text = sandbox.run(&["audit", "-o", format]).exits(1).stdout;
        assert!(
            text.contains("sandbox: nothing could be judged, as the pods could not be read."),
            "{text}"
        );
        let counts =
            ["be judged", "Incomplete", "no leaked"].map(|words| text.matches(words).count());
        assert_eq!(counts, [1, 1, 0], "{text}");
    }
}
