//! Which objects are Spark's. Everything else is left out of the report and never touched.

use crate::model::{Class, Detail, Object, Role, names};

/// `owners` gives the pods that own the object.
pub fn is_sparks<'a, Pods: Iterator<Item = &'a Object>>(
    object: &Object,
    owners: impl Fn() -> Pods,
) -> bool {
    match (object.kind.class, &object.detail) {
        (_, Detail::Pod(pod)) => match pod.role {
            Role::Driver | Role::Executor => true,
            Role::Placeholder => !object.app_ids.is_empty() || owners().any(Object::is_spark_pod),
            Role::Other => false,
        },
        (Class::Launcher, _) => true,
        (Class::LocalQueue | Class::Quota, _) => false,
        _ if object.has_app_label => true,
        (Class::Service, _) => object.is_driver_service() || object.is_kubeflow_service(),
        (Class::Ingress, _) => {
            names::is_kubeflow_ingress(&object.name) && object.kubeflow_owners().next().is_some()
        }
        (Class::ConfigMap | Class::Secret, _) => {
            names::is_driver_conf_map(&object.name)
                || names::is_made_for_a_driver(&object.name)
                    && owners().any(|pod| pod.has_role(Role::Driver))
        }
        (Class::PodGroup | Class::Workload, _) => {
            owners().any(Object::is_spark_pod)
                || object.launcher_owners().next().is_some()
                || object.is(Class::PodGroup) && names::app_id_of_pod_group(&object.name).is_some()
        }
        _ => false,
    }
}
