//! The Services that the Kubeflow operator makes, and the Ingresses in front of them.

use serde_json::{Value, json};

use crate::fixtures::*;
use crate::support::*;

const WITH_INGRESSES: &str = "kinds: [services, configmaps, ingresses]";

struct Exposed {
    service: Value,
    ingress: Value,
    conf_map: Value,
}

/// A finished app with its UI Service. Its Ingress is not in the cluster yet.
fn exposed(sandbox: &Sandbox) -> Exposed {
    let (app, launcher) = sandbox.app("web").failed(HOUR).under_kubeflow("FAILED");
    let of_launcher = |api_version, kind, name| {
        new_object(api_version, kind, &sandbox.namespace, name)
            .created(2 * HOUR)
            .owned_by(&launcher)
    };
    let selector = json!({"sparkoperator.k8s.io/app-name": "web", "spark-role": "driver"});
    let service = of_launcher("v1", "Service", "web-ui-svc").set(
        "/spec",
        json!({"clusterIP": "None", "selector": selector, "ports": [{"port": 4040}]}),
    );
    let ingress = match *KUBERNETES_MINOR {
        19.. => of_launcher("networking.k8s.io/v1", "Ingress", "web-ui-ingress").set(
            "/spec/defaultBackend/service",
            json!({"name": "web-ui-svc", "port": {"number": 4040}}),
        ),
        _ => of_launcher("networking.k8s.io/v1beta1", "Ingress", "web-ui-ingress").set(
            "/spec/backend",
            json!({"serviceName": "web-ui-svc", "servicePort": 4040}),
        ),
    };
    let conf_map = app.conf_map();
    sandbox
        .plane
        .restore([&launcher, &app.driver, &service, &conf_map]);
    Exposed {
        service,
        ingress,
        conf_map,
    }
}

#[test]
fn forbidden_ingresses_keep_the_operators_services_and_nothing_else() {
    let sandbox = Sandbox::new();
    let app = exposed(&sandbox);
    sandbox
        .proxy
        .always(|request| request.is_about("ingresses"), forbidden());

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_eq!(sweep.report()["complete"], true);
    assert_eq!(sweep.verdict(&app.service), "keep unknown");
    sandbox.assert_deletes_sent(&[app.conf_map]);

    sandbox.sweeper.configure(WITH_INGRESSES);
    assert_eq!(sandbox.audit(&[]).report()["complete"], false);
}

#[test]
fn an_ingress_goes_before_its_service_and_only_if_its_kind_is_on() {
    let sandbox = Sandbox::new();
    let app = exposed(&sandbox);
    sandbox.plane.restore([&app.ingress]);
    let sweep = sandbox.sweep(&[]).exits(0);
    assert_eq!(sweep.verdict(&app.service), "keep in-use");

    sandbox.sweeper.configure(WITH_INGRESSES);
    sandbox.sweep(&[]).exits(0);

    let in_order = [&app.conf_map, &app.ingress, &app.service].map(Object::name);
    assert_eq!(sandbox.proxy.deletes(), in_order);
}

#[test]
fn an_ingress_that_appears_after_the_listing_keeps_its_service() {
    let sandbox = Sandbox::new();
    let app = exposed(&sandbox);
    let ingress = app.ingress.clone();
    sandbox.proxy.after_listing(move |api| {
        api.create(&ingress);
    });

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_eq!(sweep.verdict(&app.service), "delete driver-failed");
    assert!(sandbox.names().contains(app.service.name()));
}
