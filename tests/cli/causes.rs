//! Why did my job die?

use serde_json::json;

use crate::support::{App, HOUR, Object, Run, project_path};
use crate::{dump, run, sweeper};

fn explain_captured(file: &str, name: &str) -> Run {
    let path = project_path(&format!("tests/captured/{file}.json"));
    sweeper()
        .run(&["explain", name, "--from", path.to_str().unwrap()])
        .exits(0)
}

fn explain_its_driver(file: &str) -> Run {
    let dump = crate::support::read_dump(&project_path(&format!("tests/captured/{file}.json")));
    let mut objects = dump["items"].as_array().unwrap().iter();
    let driver =
        objects.find(|it| it.kind() == "Pod" && it.text("/metadata/labels/spark-role") == "driver");
    explain_captured(file, driver.unwrap().name())
}

#[test]
fn the_init_container_the_secret_and_the_image_are_named() {
    explain_its_driver("node/init-failed").says("init container fetch, exit code 3");
    explain_its_driver("node/nosecret").says("it needs Secret ");
    explain_its_driver("node/badimage").says(", image ");
}

#[test]
fn the_executors_causes_and_the_operators_error_stand_beside_the_drivers() {
    let (app, launcher) = App::new("ml", "etl").failed(HOUR).under_kubeflow("FAILED");
    let launcher = launcher.set(
        "/status/applicationState/errorMessage",
        "driver container failed with ExitCode: 1",
    );
    let reason = "/status/containerStatuses/0/state/terminated/reason";
    let executors = [(1, 137), (2, 137), (3, 52)].map(|(number, code)| {
        let cause = if code == 137 {
            json!("OOMKilled")
        } else {
            json!("Error")
        };
        app.executor(number).exited(code, HOUR).set(reason, cause)
    });
    let sweeper = dump(executors.into_iter().chain([app.driver, launcher]));

    run(&sweeper, "explain etl")
        .says("3 executors failed: 2 with OOMKilled, exit code 137; 1 with exit code 52.")
        .says("Its operator says: \"driver container failed with ExitCode: 1\"")
        .says("This SparkApplication is FAILED")
        .never_says("This launcher");
}

#[test]
fn an_app_that_apaches_operator_retains_is_said_to_be_over_and_how_to_free_it() {
    explain_captured("operators/apache-retained", "sparkapplication/etl")
        .says("will not run again")
        .says("kubectl delete sparkapplications.spark.apache.org/etl -n ap-kept")
        .never_says("may still retry");
}
