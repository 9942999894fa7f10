//! Which objects are Spark's. Everything else is left out of the report and never touched.

use super::index::Index;
use crate::model::{Class, Detail, Object, OwnerKind, Role, names};

pub fn is_sparks<'a>(index: &Index<'a>, object: &'a Object) -> bool {
    let owned_by = |is_wanted: fn(&Object) -> bool| {
        index
            .pod_owners(object)
            .flatten()
            .any(|owner| is_wanted(&index.objects[owner]))
    };
    match (object.kind.class, &object.detail) {
        (_, Detail::Pod(pod)) => match pod.role {
            Role::Driver | Role::Executor => true,
            Role::Placeholder => !object.app_ids.is_empty() || owned_by(Object::is_spark_pod),
            Role::Other => false,
        },
        _ if object.has_app_label => true,
        (
            _,
            Detail::Service {
                made_by_operator, ..
            },
        ) => object.is_driver_service() || *made_by_operator && !object.launchers().is_empty(),
        (Class::ConfigMap | Class::Secret, _) => {
            names::is_driver_conf_map(&object.name)
                || names::is_made_for_a_driver(&object.name)
                    && owned_by(|pod| pod.has_role(Role::Driver))
        }
        (Class::PodGroup | Class::Workload, _) => {
            owned_by(Object::is_spark_pod)
                || object.owners_that_are(OwnerKind::Launcher).next().is_some()
                || object.is(Class::PodGroup) && names::app_id_of_pod_group(&object.name).is_some()
        }
        _ => false,
    }
}
