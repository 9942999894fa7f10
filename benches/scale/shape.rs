//! Clusters of any size, made of copies of one real Spark app.

use std::collections::BTreeMap;
use std::fmt;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use jiff::Timestamp;
use serde_json::{Value, json};

use crate::support::{
    ControlPlane, HOUR, Object, ago, object_path, project_path, read_dump, shift_times, wait_until,
};

const NAMESPACES: usize = 20;
const NODES: usize = 500;
const EXECUTORS: usize = 4;
/// A Service, two ConfigMaps, a PodGroup and a Workload.
const DEPENDENTS: usize = 5;

/// One app in ten is live. The drivers of the others succeeded an hour ago.
#[derive(Clone, Copy)]
pub struct Shape {
    pub apps: usize,
    pub namespaces: usize,
    /// Of each app.
    pub executors: usize,
    /// The executors of dead apps are still Running.
    pub stragglers: bool,
    /// Each app has a Kubeflow SparkApplication.
    pub launchers: bool,
}

impl Shape {
    pub fn of(apps: usize) -> Self {
        Self {
            apps,
            namespaces: NAMESPACES,
            executors: EXECUTORS,
            stragglers: false,
            launchers: false,
        }
    }

    pub fn in_one_namespace(mut self) -> Self {
        self.namespaces = 1;
        self
    }

    pub fn with_stragglers(mut self) -> Self {
        self.stragglers = true;
        self
    }

    pub fn with_launchers(mut self) -> Self {
        self.launchers = true;
        self
    }

    pub fn namespace(self, number: usize) -> String {
        format!("team-{number:02}")
    }

    pub fn pods_of_an_app(self) -> usize {
        1 + self.executors
    }

    /// How many objects must get each `verdict reason`.
    pub fn verdicts(self) -> BTreeMap<String, usize> {
        let live = (0..self.apps).filter(|&app| is_live(app)).count();
        let dead = self.apps - live;
        let pods = self.pods_of_an_app();
        let running = if self.stragglers { self.executors } else { 0 };
        [
            ("keep driver-live", live * (pods + DEPENDENTS)),
            ("keep launcher-active", live * usize::from(self.launchers)),
            ("keep kind-disabled", dead * usize::from(self.launchers)),
            ("wait retention", dead * (pods - running)),
            ("delete driver-succeeded", dead * (DEPENDENTS + running)),
        ]
        .into_iter()
        .filter(|(_, count)| *count > 0)
        .map(|(verdict, count)| (verdict.to_owned(), count))
        .collect()
    }

    pub fn objects(self) -> impl Iterator<Item = Value> {
        let model = Model::read();
        (0..self.apps).flat_map(move |app| model.copy(self, app))
    }

    /// What a sweep deletes, stragglers aside.
    pub fn leaks(self) -> impl Iterator<Item = Value> {
        let model = Model::read();
        let no_executors = Self {
            executors: 0,
            launchers: false,
            ..self
        };
        (0..self.apps)
            .filter(|&app| !is_live(app))
            .flat_map(move |app| model.copy(no_executors, app))
            .filter(|object| object.kind() != "Pod")
    }

    /// A new control plane that holds this cluster.
    pub fn start(self) -> ControlPlane {
        eprintln!("Loading {self}");
        let plane = ControlPlane::start();
        load(&plane, self.objects());
        plane
    }

    pub fn write_dump(self, path: &Path) {
        eprintln!("Writing a dump of {self}");
        let mut out = BufWriter::new(File::create(path).unwrap());
        write!(out, r#"{{"apiVersion":"v1","kind":"List","items":["#).unwrap();
        for (at, object) in self.objects().enumerate() {
            let object = object.set("/metadata/resourceVersion", (100_000_000 + at).to_string());
            writeln!(out, "{}{object}", if at == 0 { "" } else { "," }).unwrap();
        }
        writeln!(out, "]}}").and_then(|()| out.flush()).unwrap();
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.apps {
            1 => write!(f, "one app with {} executors", self.executors)?,
            apps if self.namespaces == 1 => write!(f, "{apps} apps in one namespace")?,
            apps => write!(f, "{apps} apps")?,
        }
        f.write_str(if self.launchers {
            ", SparkApplications"
        } else {
            ""
        })?;
        f.write_str(if self.stragglers { ", stragglers" } else { "" })
    }
}

/// Returns once the API server's cache has caught up, so that no measurement pays for the load.
pub fn load(plane: &ControlPlane, objects: impl Iterator<Item = Value>) {
    let mut last_of_kind = BTreeMap::new();
    plane.restore(objects.inspect(|object| {
        last_of_kind.insert(object.kind().to_owned(), object_path(object));
    }));
    for path in last_of_kind.values() {
        let cached = format!("{path}?resourceVersion=0");
        wait_until(path, || plane.api.try_get(&cached).0 == 200);
    }
}

fn is_live(app: usize) -> bool {
    app % 10 == 9
}

/// The captured app as JSON text, two hours old.
struct Model {
    driver: String,
    driver_uid: String,
    executor: String,
    dependents: Vec<String>,
}

impl Model {
    fn read() -> Self {
        let spark = captured("cluster-mode.json");
        let (driver, executor) = (&spark[0], &spark[1]);
        let mut workload = captured("kueue-group-leak.json")
            .into_iter()
            .find(|object| object.kind() == "Workload")
            .unwrap()
            .set("/metadata/name", format!("pod-{}", driver.name()))
            .set("/metadata/namespace", driver.namespace())
            .set("/metadata/ownerReferences", json!([]))
            .owned_by(driver);
        // With Kueue's finalizer it would be a suspect, and no leak.
        workload["metadata"]["finalizers"] = json!([]);
        let dependents = spark.iter().filter_map(|object| match object.kind() {
            "Service" | "ConfigMap" => Some(object.clone()),
            "PodGroup" => Some(object.clone().set("/status/phase", "Inqueue")),
            _ => None,
        });
        Self {
            driver: driver.to_string(),
            driver_uid: driver.uid().to_owned(),
            executor: executor.to_string(),
            dependents: Vec::from_iter(dependents.chain([workload]).map(|it| it.to_string())),
        }
    }

    /// App number `app`, with names, ids and UIDs of its own. They are the same on each call.
    fn copy(&self, shape: Shape, app: usize) -> Vec<Value> {
        let mut random = fastrand::Rng::with_seed(app as u64);
        let mut hex = || format!("{:016x}", random.u64(..));
        let names = [
            ("nightly-etl", format!("etl-{app:07}")),
            (
                "cluster-mode",
                shape.namespace(app * shape.namespaces / shape.apps),
            ),
            ("6108b95411404c9584b78d20da6266b3", hex() + &hex()),
            ("ff7c1aa2ab84832d", hex()),
            ("adddd1a2ab848b7a", hex()),
            ("3c018da2ab852e28", hex()),
            (&self.driver_uid, uid(&mut random)),
        ];
        let rename = |json: &str| {
            let replace = |json: String, (old, new): &(&str, String)| json.replace(old, new);
            names.iter().fold(json.to_owned(), replace)
        };
        let parse = |json: &str| serde_json::from_str::<Value>(json).unwrap();
        let place = |pod: Value, number: usize, running: bool| {
            let node = (app * shape.pods_of_an_app() + number) % NODES;
            let pod = pod.on_node(&format!("node-{node}"));
            match running {
                true => pod.set("/status/phase", "Running"),
                false => pod.exited(0, HOUR),
            }
        };

        let mut objects = vec![place(parse(&rename(&self.driver)), 0, is_live(app))];
        objects.extend(self.dependents.iter().map(|json| parse(&rename(json))));
        let executor = rename(&self.executor);
        objects.extend((1..=shape.executors).map(|number| {
            let pod = parse(&executor.replace("-exec-1", &format!("-exec-{number}")))
                .label("spark-exec-id", &number.to_string());
            place(pod, number, is_live(app) || shape.stragglers)
        }));
        for owned in &mut objects[1..] {
            owned["metadata"]["uid"] = uid(&mut random).into();
        }
        if shape.launchers {
            let launcher =
                launcher_of(&objects, is_live(app)).set("/metadata/uid", uid(&mut random));
            for pod in objects.iter_mut().filter(|object| object.kind() == "Pod") {
                *pod = pod
                    .take()
                    .label("sparkoperator.k8s.io/app-name", launcher.name());
            }
            objects[0] = objects[0].take().owned_by(&launcher);
            objects.push(launcher);
        }
        objects
    }
}

/// For an app whose first object is its driver.
fn launcher_of(objects: &[Value], is_live: bool) -> Value {
    let driver = &objects[0];
    let (name, created) = (
        driver.text("/metadata/labels/spark-app-name"),
        driver.text("/metadata/creationTimestamp"),
    );
    let state = if is_live { "RUNNING" } else { "COMPLETED" };
    let executors = objects
        .iter()
        .filter(|it| it.text("/metadata/labels/spark-role") == "executor");
    let pod = json!({"cores": 1, "memory": "2g", "serviceAccount": "spark"});
    let spec = json!({
        "type": "Scala", "mode": "cluster", "sparkVersion": "4.0.0", "image": driver.text("/spec/containers/0/image"),
        "mainClass": "com.example.Etl", "mainApplicationFile": "local:///app.jar", "driver": pod, "executor": pod,
    });
    let status = json!({
        "applicationState": {"state": state}, "driverInfo": {"podName": driver.name()},
        "sparkApplicationId": driver.text("/metadata/labels/spark-app-selector"),
        "executorState": Value::from_iter(executors.map(|it| (it.name(), state))),
        "lastSubmissionAttemptTime": created, "terminationTime": (!is_live).then(|| ago(HOUR)),
    });
    let manager = |name: &str, field: &str, value: &Value| {
        let fields = value
            .as_object()
            .unwrap()
            .keys()
            .map(|key| (format!("f:{key}"), json!({})));
        json!({
            "manager": name, "operation": "Update", "apiVersion": "sparkoperator.k8s.io/v1beta2", "time": created,
            "fieldsType": "FieldsV1", "fieldsV1": {field: Value::from_iter(fields)},
        })
    };
    let managers = [
        manager("airflow", "f:spec", &spec),
        manager("spark-operator", "f:status", &status),
    ];
    json!({
        "apiVersion": "sparkoperator.k8s.io/v1beta2", "kind": "SparkApplication", "spec": spec, "status": status,
        "metadata": {"name": name, "namespace": driver.namespace(), "creationTimestamp": created, "managedFields": managers},
    })
}

fn uid(random: &mut fastrand::Rng) -> String {
    uuid::Uuid::from_u128(random.u128(..)).to_string()
}

fn captured(file: &str) -> Vec<Value> {
    let mut items = read_dump(&project_path("tests/captured").join(file))["items"].take();
    let time = |text: &str| text.parse::<Timestamp>().unwrap();
    let created = time(items.text("/0/metadata/creationTimestamp"));
    shift_times(&mut items, time(&ago(2 * HOUR)).duration_since(created));
    serde_json::from_value(items).unwrap()
}
