//! No credential reaches the archive, a report, an Event or the log, and the readers mask what an older archive holds.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use serde_json::{Value, json};

use super::bed::{Archived, unpack};
use crate::support::*;

const MESSAGE: &str = "/status/containerStatuses/0/state/terminated/message";

fn stored(bed: &Archived) -> String {
    String::from_iter(bed.files("").iter().map(|path| unpack(path)))
}

fn with_variable(pod: Value, name: &str, value: &str) -> Value {
    pod.set(
        "/spec/containers/0/env/-",
        json!({"name": name, "value": value}),
    )
}

#[test]
fn a_password_in_a_message_or_a_log_goes_nowhere() {
    let bed = Archived::new();
    let kubelet = Kubelet::start(bed.api);
    // The cut to one short line would part this password from the `@` that gives it away.
    let message = format!(
        "no route {} postgres://etl:hunter2{}@db/x",
        "x".repeat(260),
        "y".repeat(40)
    );
    let app = App::long_dead(&bed.namespace, "etl")
        .with_driver(|it| it.on_node(&kubelet.node).set(MESSAGE, message));
    bed.plane.restore(app.objects());
    kubelet.answer(
        &app.driver,
        LogAnswer::text("read s3a://corpus/tokenized/\nAuthorization: Bearer hunter2\n"),
    );

    for format in ["json", "html", "csv", "markdown", "table"] {
        bed.run(&["audit", "--all", "-o", format])
            .never_says("hunter2");
    }
    bed.run(&["explain", "etl"])
        .says("no route")
        .never_says("hunter2");
    bed.sweep(&[])
        .exits(0)
        .says("no route")
        .never_says("hunter2");

    let events = events(&bed);
    assert!(
        events.contains("etl") && !events.contains("hunter2"),
        "{events}"
    );
    let stored = stored(&bed);
    assert!(stored.contains("s3a://corpus/tokenized/") && !stored.contains("hunter2"));
}

#[test]
fn a_refusal_that_quotes_a_password_is_told_without_it() {
    let bed = Archived::new();
    bed.leak("etl");
    let status = json!({"kind": "Status", "reason": "Forbidden", "message": "the webhook dislikes DB_PASSWORD=hunter2"});
    bed.proxy.always(
        |it| it.is_delete(),
        Fault::Reply(Response::plain(403, &status.to_string())),
    );

    bed.sweep(&[])
        .exits(1)
        .says("the webhook dislikes")
        .never_says("hunter2");

    assert!(!stored(&bed).contains("hunter2"));
}

#[test]
fn an_apps_regex_covers_all_of_that_app_and_no_other() {
    let bed = Archived::new();
    let kubelet = Kubelet::start(bed.api);
    let apps = [("own", "(?i)magic"), ("broken", "("), ("plain", "")].map(|(name, regex)| {
        let app = bed.app(name).failed(HOUR).with_driver(|driver| {
            let driver = driver
                .on_node(&kubelet.node)
                .set(MESSAGE, format!("magic={name}-in-message"));
            with_variable(driver, "MAGIC", &format!("{name}-in-driver"))
        });
        let setting = format!("spark.redaction.regex={regex}\n");
        let conf = app.conf_map().set(
            "/data/spark.properties",
            if regex.is_empty() { "" } else { &setting },
        );
        let executor = with_variable(app.executor(1), "MAGIC", &format!("{name}-in-executor"));
        bed.plane.restore([&app.driver, &conf, &executor]);
        kubelet.answer(
            &app.driver,
            LogAnswer::text(&format!("using magic={name}-in-log\n")),
        );
        app
    });

    // The executors go while the ConfigMaps stay, and the drivers only after the ConfigMaps have gone.
    assert_eq!(
        bed.sweep(&[]).exits(0).outcome(&apps[0].executor(1)),
        "deleted"
    );
    for app in apps
        .iter()
        .filter(|app| bed.api.fetch(&app.conf_map()).is_some())
    {
        bed.api.delete(&app.conf_map());
    }
    bed.configure("", "retention: 10m");
    assert_eq!(bed.sweep(&[]).exits(0).outcome(&apps[0].driver), "deleted");

    let stored = stored(&bed);
    for place in ["message", "driver", "executor", "log"] {
        let is_stored = |name| stored.contains(&format!("{name}-in-{place}"));
        assert_eq!(
            ["own", "broken", "plain"].map(is_stored),
            [false, false, true],
            "{place}"
        );
    }
}

fn events(bed: &Archived) -> String {
    Value::from(bed.api.list("v1", "Event", &bed.namespace)).to_string()
}

#[test]
fn the_regex_in_a_config_map_covers_the_trail_and_the_event() {
    let bed = Archived::new();
    let app = App::long_dead(&bed.namespace, "etl")
        .with_driver(|it| it.set(MESSAGE, "refused magic=hunter2"));
    let setting = "spark.redaction.regex=magic\n";
    let conf = app.conf_map().set("/data/spark.properties", setting);
    bed.plane.restore([&app.driver, &conf]);

    let trail = bed.sweep(&[]).exits(0).stderr;

    for text in [trail, events(&bed)] {
        assert!(text.contains("refused magic="), "{text}");
        assert!(!text.contains("hunter2"), "{text}");
    }
}

#[test]
fn the_regex_of_a_launcher_covers_its_drivers_message_also_without_an_archive() {
    let bed = Archived::new();
    bed.sweeper.configure("");
    let (app, launcher) = App::long_dead(&bed.namespace, "etl")
        .with_driver(|it| it.set(MESSAGE, "refused magic=hunter2"))
        .under_kubeflow("FAILED");
    let launcher = launcher.set("/spec/sparkConf", json!({"spark.redaction.regex": "magic"}));
    bed.plane.restore([&launcher, &app.driver]);

    for format in ["json", "html", "csv", "markdown", "table"] {
        for command in [["audit", "--all"], ["explain", "etl"]] {
            let run = bed.run(&[&command[..], &["-o", format]].concat());
            run.exits(0).never_says("hunter2");
        }
    }
    bed.run(&["explain", "etl"]).says("refused magic=");
    let sweep = bed.sweep(&[]).exits(0).says("refused magic=");
    assert_eq!(sweep.never_says("hunter2").outcome(&app.driver), "deleted");
    let events = events(&bed);
    assert!(events.contains("refused magic=") && !events.contains("hunter2"));
}

#[test]
fn the_readers_mask_what_an_older_release_stored() {
    let bed = Archived::new();
    let kubelet = Kubelet::start(bed.api);
    let app = App::long_dead(&bed.namespace, "etl")
        .with_driver(|it| it.on_node(&kubelet.node).set(MESSAGE, "said LATER"));
    let conf = app.conf_map().set(
        "/data/spark.properties",
        "spark.redaction.regex=magic\na=LATER\n",
    );
    bed.plane.restore([&app.driver, &conf]);
    kubelet.answer(&app.driver, LogAnswer::text("said LATER\n"));
    let log = bed.sweep(&[]).exits(0).stderr;
    for path in bed.files("") {
        std::fs::write(
            &path,
            unpack(&path).replace("LATER", "pwd=hunter2 magic=hunter2"),
        )
        .unwrap();
    }
    let log = bed
        .sweeper
        .write("daemon.log", &log.replace("LATER", "pwd=hunter2"));

    let is_masked = |args: &[&str]| {
        bed.run(args)
            .exits(0)
            .says("(redacted)")
            .never_says("hunter2")
    };
    is_masked(&["history"]);
    is_masked(&["history", "-o", "json"]);
    is_masked(&["logs", "etl"]);
    is_masked(&["restore", "etl", "--masked"]);
    is_masked(&["explain", "etl"]);
    bed.sweeper.configure("");
    is_masked(&["explain", "etl", "--history", log.to_str().unwrap()]);
}

#[test]
fn restore_prints_a_masked_value_only_when_asked_to() {
    let bed = Archived::new();
    let with_arguments = |name, flag| {
        let arguments = json!([flag, "s3a://corpus/tokenized/"]);
        App::long_dead(&bed.namespace, name)
            .with_driver(|it| it.set("/spec/containers/0/args", arguments))
    };
    for app in [
        with_arguments("plain", "--output"),
        with_arguments("secret", "--password"),
    ] {
        bed.plane.restore([&app.driver, &app.service()]);
    }
    bed.sweep(&[]).exits(0);

    bed.run(&["restore", "plain", "--rerun"])
        .exits(0)
        .says("s3a://corpus/tokenized/");
    bed.run(&["restore", "secret"])
        .exits(0)
        .says("kind: Service");
    let refused = bed
        .run(&["restore", "secret", "--rerun"])
        .exits(2)
        .says("args[1]")
        .says("--masked");
    assert_eq!(refused.stdout, "");
    bed.run(&["restore", "secret", "--rerun", "--masked"])
        .exits(0)
        .says("(redacted)");
}

#[test]
fn files_and_folders_are_closed_to_others_and_so_is_an_older_archive() {
    let bed = Archived::new();
    let is_open = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o007 != 0;
    let open =
        |path: &Path| std::fs::set_permissions(path, PermissionsExt::from_mode(0o755)).unwrap();
    let (root, older) = (bed.dir.path(), bed.dir.path().join("older"));
    std::fs::create_dir_all(older.join("entries")).unwrap();
    [root, &older].into_iter().for_each(open);
    bed.leak("etl");

    bed.sweep(&[]).exits(0);

    let files = bed.files("");
    let paths = files.iter().flat_map(|file| file.ancestors().take(5));
    assert!(!files.is_empty() && !paths.chain([&*older]).any(is_open));

    // A folder that holds more than the archive is not the sweeper's to close.
    std::fs::write(root.join("notes.txt"), "").unwrap();
    open(root);
    bed.leak("other");
    bed.sweep(&[]).exits(0);
    assert!(is_open(root));
}
