//! The names and labels that Spark gives to what it creates.

pub const APP_SELECTOR_LABEL: &str = "spark-app-selector";
pub const APP_NAME_LABEL: &str = "spark-app-name";
pub const ROLE_LABEL: &str = "spark-role";
pub const APACHE_RETAINED_STATE: &str = "TerminatedWithoutReleaseResources";
pub const KUBEFLOW_NAME_LABEL: &str = "sparkoperator.k8s.io/app-name";

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit())
}

fn is_hex(text: &str, length: usize) -> bool {
    text.len() == length && text.bytes().all(|b| matches!(b, b'0'..=b'9' | b'a'..=b'f'))
}

/// `<app name>-<16 hex><suffix>`. Old releases put 13 digits, a time, in place of the hex.
fn is_generated(name: &str, suffix: &str) -> bool {
    name.strip_suffix(suffix)
        .and_then(|prefix| prefix.rsplit_once('-'))
        .is_some_and(|(_, id)| is_hex(id, 16) || id.len() == 13 && is_number(id))
}

fn is_conf_map(name: &str, prefix: &str) -> bool {
    name.strip_prefix(prefix)
        .and_then(|rest| rest.strip_suffix("-conf-map"))
        .is_some_and(|id| is_hex(id, 16))
}

/// `spark-<32 hex>`, the id that Spark makes up for each run.
pub fn is_generated_app_id(id: &str) -> bool {
    id.strip_prefix("spark-").is_some_and(|hex| is_hex(hex, 32))
}

pub fn is_driver_service(name: &str) -> bool {
    is_generated(name, "-driver-svc")
}

pub fn is_driver_conf_map(name: &str) -> bool {
    is_conf_map(name, "spark-drv-")
}

/// Apache's operator gives a driver's ConfigMap a name of its own.
pub fn is_apaches_conf_map(name: &str) -> bool {
    before_number(
        name.strip_suffix("-spark-drv-conf-map").unwrap_or_default(),
        "-",
    )
    .is_some()
}

pub fn is_executor_conf_map(name: &str) -> bool {
    is_conf_map(name, "spark-exec-")
}

/// The name of a ConfigMap or Secret that Spark makes for a driver, other than `spark-drv-*`, which needs no owner to be Spark's.
pub fn is_made_for_a_driver(name: &str) -> bool {
    const SUFFIXES: [&str; 7] = [
        "-hadoop-config",
        "-krb5-file",
        "-driver-podspec-conf-map",
        "-driver-conf-map",
        "-kerberos-keytab",
        "-delegation-tokens",
        "-kubernetes-credentials",
    ];
    is_executor_conf_map(name) || SUFFIXES.iter().any(|suffix| is_generated(name, suffix))
}

/// What comes before `<separator><number>` at the end of a name.
fn before_number<'a>(name: &'a str, separator: &str) -> Option<&'a str> {
    let (start, number) = name.rsplit_once(separator)?;
    is_number(number).then_some(start)
}

/// A claim that Spark made on demand for a driver or an executor, as opposed to one that a user named.
pub fn is_scratch_claim(name: &str) -> bool {
    before_number(name, "-pvc-").is_some_and(|pod| {
        let driver = pod.strip_suffix("-driver");
        let run = driver.and_then(|run| run.rsplit_once('-'));
        before_number(pod, "-exec-").is_some()
            || run.is_some_and(|(_, id)| is_hex(id, 16) || is_number(id))
    })
}

/// `<app>-ui-svc` or `<app>-driver-<port>`. The operator cuts a long name, and keeps its ending.
pub fn is_kubeflow_service(name: &str) -> bool {
    name.ends_with("-ui-svc") || before_number(name, "-driver-").is_some()
}

pub fn is_kubeflow_ingress(name: &str) -> bool {
    name.ends_with("-ui-ingress") || before_number(name, "-ing-").is_some()
}

/// The app id in `spark-<32 hex>-podgroup`.
pub fn app_id_of_pod_group(name: &str) -> Option<&str> {
    name.strip_suffix("-podgroup")
        .filter(|id| is_generated_app_id(id))
}

/// Whether an executor's `SPARK_DRIVER_URL` points at a driver Service, which only a driver pod has.
pub fn points_at_driver_service(url: &str) -> bool {
    let address = url.split_once("://").map_or(url, |(_, rest)| rest);
    let host = address.rsplit('@').next().unwrap_or_default();
    host.split(['.', ':']).next().is_some_and(is_driver_service)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_generated_service_name_proves_a_driver_pod() {
        let url = |host| format!("spark://CoarseGrainedScheduler@{host}:7078");
        for host in [
            "etl-56d97d0237930320-driver-svc.etl.svc",
            "etl-1600000000000-driver-svc",
        ] {
            assert!(points_at_driver_service(&url(host)), "{host}");
        }
        for host in [
            "jupyter-driver-svc.etl.svc",
            "laptop.etl-56d97d0237930320-driver-svc",
            "etl-56d97d023793032-driver-svc",
            "etl-56d97d023793032g-driver-svc",
            "etl-160000000000a-driver-svc",
            "10.0.0.1",
        ] {
            assert!(!points_at_driver_service(&url(host)), "{host}");
        }
    }

    #[test]
    fn a_claim_is_scratch_only_with_the_whole_of_sparks_ending() {
        for name in [
            "etl-exec-1-pvc-10",
            "etl-56d97d0237930320-driver-pvc-0",
            "etl-1600000000000-driver-pvc-1",
        ] {
            assert!(is_scratch_claim(name), "{name}");
        }
        for name in [
            "checkpoints-pvc-1",
            "etl-driver-pvc-0",
            "my-etl-driver-pvc-0",
            "etl-exec-pvc-0",
            "etl-exec-1-pvc-",
            "etl-exec-1-pvc-0-backup",
            "pvc-0",
        ] {
            assert!(!is_scratch_claim(name), "{name}");
        }
    }
}
