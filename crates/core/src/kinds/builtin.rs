//! Kubernetes' own kinds, pods aside.

use itertools::Itertools;
use serde::de::IgnoredAny;

use super::pod_json::Requirements;
use super::raw::{self, List, Map, Str, json_parts};
use super::spec::{Context, Decoded, KindSpec};
use crate::model::{Claim, Class, Detail, Kind, Need, Scope, names, share};

pub const SERVICE: &Kind = &Kind::core(Class::Service, "Service", "services");
pub const CONFIG_MAP: &Kind = &Kind::core(Class::ConfigMap, "ConfigMap", "configmaps");
pub const SECRET: &Kind = &Kind {
    need: Need::OnRequest,
    ..Kind::core(Class::Secret, "Secret", "secrets")
};
pub const CLAIM: &Kind = &Kind::core(
    Class::Claim,
    "PersistentVolumeClaim",
    "persistentvolumeclaims",
);
const NETWORK_POLICY: Kind = Kind {
    group: "networking.k8s.io",
    ..Kind::core(Class::NetworkPolicy, "NetworkPolicy", "networkpolicies")
};
/// The Kubeflow operator can put one in front of an app's Services.
const INGRESS: Kind = Kind {
    // Kubernetes 1.18 has only the older one.
    versions: &["v1", "v1beta1"],
    need: Need::Optional,
    ..NETWORK_POLICY.sibling(Class::Ingress, "Ingress", "ingresses")
};
pub const NAMESPACE: &Kind = &Kind {
    scope: Scope::Cluster,
    ..Kind::core(Class::Namespace, "Namespace", "namespaces")
};

pub static KINDS: [KindSpec; 7] = [
    KindSpec::new(*SERVICE, service),
    KindSpec::metadata_only(*CONFIG_MAP),
    KindSpec::metadata_only(*SECRET),
    KindSpec::new(*CLAIM, claim),
    KindSpec::metadata_only(NETWORK_POLICY),
    KindSpec::new(INGRESS, ingress),
    KindSpec::metadata_only(*NAMESPACE),
];

json_parts! {
    struct ServiceSpec {
        selector: Map<'a>,
        r#type: Str<'a>,
        allocate_load_balancer_node_ports: Option<bool>,
        ports: List<Port<'a>>,
    }
    struct Port {
        node_port: Str<'a>,
    }
    struct ClaimStatus {
        allocated_resources: Map<'a>,
    }
    struct ClaimSpec {
        storage_class_name: Str<'a>,
        volume_attributes_class_name: Str<'a>,
        resources: Option<Requirements<'a>>,
    }
    struct IngressSpec {
        #[serde(alias = "backend")]
        default_backend: Option<Backend<'a>>,
        rules: List<Rule<'a>>,
    }
    struct Rule {
        http: Option<Http<'a>>,
    }
    struct Http {
        paths: List<Path<'a>>,
    }
    struct Path {
        backend: Option<Backend<'a>>,
    }
    struct Backend {
        service: Option<BackendService<'a>>,
        // In v1beta1.
        service_name: Str<'a>,
    }
    struct BackendService {
        name: Str<'a>,
    }
}

fn service<'a>(json: &'a [u8], context: &mut Context) -> Decoded<'a> {
    const OPERATORS_MARK: &str = "sparkoperator.k8s.io/created-by-spark-operator";
    let (meta, spec, IgnoredAny): (_, ServiceSpec, _) = raw::parts(json)?;
    let (selector, balances_load) = (&spec.selector, spec.r#type == "LoadBalancer");
    let selects_an_app = context.app_ids(selector).next().is_some();
    let each_gets_one = spec.r#type == "NodePort"
        || balances_load && spec.allocate_load_balancer_node_ports != Some(false);
    let node_ports = (spec.ports.iter()).filter(|it| each_gets_one || !it.node_port.is_empty());
    let detail = Detail::Service {
        balances_load,
        node_ports: node_ports.count().try_into().unwrap_or(u16::MAX),
        selects_driver: selects_an_app && selector.get(names::ROLE_LABEL) == Some("driver"),
        selector: context.pool.labels(selector.iter()),
        made_by_operator: meta.label_or_annotation(OPERATORS_MARK).is_some(),
    };
    Ok((meta, detail))
}

fn claim<'a>(json: &'a [u8], Context { pool, .. }: &mut Context) -> Decoded<'a> {
    let (meta, spec, status): (_, ClaimSpec, ClaimStatus) = raw::parts(json)?;
    let storage = |amounts: &Map| amounts.get("storage")?.parse().ok();
    let requested = spec.resources.and_then(|it| storage(&it.requests));
    let class = meta.annotation("volume.beta.kubernetes.io/storage-class");
    let claim = Claim {
        size: requested.max(storage(&status.allocated_resources)),
        storage_class: pool.text(&class.unwrap_or(spec.storage_class_name)),
        attributes_class: pool.text(&spec.volume_attributes_class_name),
    };
    Ok((meta, Detail::Claim(share(&mut pool.claims, claim))))
}

fn ingress<'a>(json: &'a [u8], Context { pool, .. }: &mut Context) -> Decoded<'a> {
    let (meta, spec, IgnoredAny): (_, IngressSpec, _) = raw::parts(json)?;
    let rules = spec.rules.iter().flat_map(|rule| &rule.http);
    let backends = rules.flat_map(|http| http.paths.iter().flat_map(|path| &path.backend));
    let backends = backends.chain(&spec.default_backend);
    let names = backends.map(|it| it.service.as_ref().map_or(&it.service_name, |it| &it.name));
    let names = names.filter_map(Str::non_empty).sorted().dedup();
    let services = names.map(|name| pool.name(name)).collect();
    Ok((meta, Detail::Ingress { services }))
}
