//! Pods: their role, how they ended, and what they use and request.

use super::{
    builtin::{CLAIMS, CONFIG_MAPS, SECRETS},
    groups::GROUP_KINDS,
    intern::Interner,
    kueue, pod_end,
    pod_json::{Container, Named, Spec, Status},
    raw::{self, Meta},
    requests,
    spec::{Context, KindSpec},
    trouble::trouble,
    yunikorn,
};
use crate::model::{
    Class, Detail, Kind, Phase, Pod, RarePodFields, Resources, Role, Use, YUNIKORN, names,
};

pub static PODS: KindSpec = KindSpec {
    decode: Some(decode),
    ..KindSpec::metadata_only(Kind::core(Class::Pod, "Pod", "pods"))
};

fn decode<'a>(json: &'a [u8], context: &mut Context) -> serde_json::Result<(Meta<'a>, Detail)> {
    let (meta, spec, status): (_, Spec, Status) = raw::parts(json)?;
    let role = role(&meta, context);
    let phase = match &*status.phase {
        "Pending" => Phase::Pending,
        "Running" => Phase::Running,
        "Succeeded" => Phase::Succeeded,
        "Failed" => Phase::Failed,
        _ => Phase::Unknown,
    };
    let finished = matches!(phase, Phase::Succeeded | Phase::Failed);
    let container = spark_container(&spec, role);
    let exit = container.and_then(|container| {
        status
            .container_statuses
            .iter()
            .find(|status| *status.name == *container.name)?
            .terminated()
    });
    // Waits count from the Spark container's end, so this one time in a status must be legible.
    if role != Role::Other && exit.is_some_and(|exit| exit.finished_at.1 == raw::Legibility::NoTime)
    {
        return Err(serde::de::Error::custom(raw::NOT_A_TIME));
    }
    let final_exit = container
        .zip(exit)
        .filter(|(container, exit)| !pod_end::may_restart(&spec, container, exit));
    let recorded_end = pod_end::recorded_end(&status).filter(|_| finished);
    let end_is_estimated = finished && recorded_end.is_none();
    let ended = match end_is_estimated {
        true => pod_end::estimated_end(json, &meta, &status)?,
        false => recorded_end,
    };
    let may_be_a_driver = matches!(role, Role::Driver | Role::Other);
    let interrupted = pod_end::deleted_before_its_end(&meta, &status, exit, ended)
        .filter(|_| may_be_a_driver && finished);
    let is_stopping = may_be_a_driver && !finished && meta.deletion_timestamp.0.is_some();
    let driver_url = container.and_then(|container| container.variable("SPARK_DRIVER_URL"));
    let conf_volume = spec
        .volumes
        .iter()
        .find(|volume| volume.name.starts_with("spark-conf-volume"));
    let in_yunikorn_queue = !finished
        && !spec.node_name.is_empty()
        && (&*spec.scheduler_name == YUNIKORN || role == Role::Placeholder);

    let pool = &mut context.pool;
    let uses = uses(&meta, &spec, finished, pool);
    // A stranger's requests matter only where they count against a queue.
    let is_in_a_queue = in_yunikorn_queue || uses.iter().any(|used| used.kind.class.is_group());
    let requests = match finished || role == Role::Other && !is_in_a_queue {
        true => Resources::default(),
        false => requests::of_pod(&spec, pool),
    };
    let ephemeral = spec
        .volumes
        .iter()
        .filter(|volume| volume.ephemeral.is_some());
    let rare = RarePodFields {
        ephemeral_volumes: ephemeral.map(|volume| pool.text(&volume.name)).collect(),
        yunikorn_app: yunikorn::app_id(&meta).map(|id| pool.text(&id)),
        yunikorn_queue: in_yunikorn_queue.then(|| pool.text(&yunikorn::queue(&meta))),
    };
    let trouble = trouble(role, phase, &meta, &spec, &status, container, pool);
    let mut pod = Pod {
        role,
        phase,
        started: status.start_time.0,
        trouble: trouble.map(|trouble| pool.trouble(trouble)),
        ended: ended.max(interrupted),
        end_is_estimated,
        deleted_unfinished: is_stopping || interrupted.is_some(),
        all_containers_ended: pod_end::all_containers_ended(&spec, &status),
        exit_code: exit.and_then(|exit| exit.exit_code),
        exited_for_good: final_exit.and_then(|(_, exit)| exit.finished_at.0),
        driver_was_a_pod: role == Role::Executor
            && driver_url.is_some_and(names::points_at_driver_service),
        queued_by_kueue: kueue::manages(&meta),
        released: meta.annotation_is(kueue::RETRIABLE_ANNOTATION, "false"),
        nudges: kueue::nudges(&meta),
        conf_map: conf_volume
            .and_then(|volume| volume.config_map.as_ref()?.get())
            .map(|name| pool.text(name)),
        uses: pool.uses.share(uses),
        rare: pool.rare_of_pod(rare),
        scheduler: pool.text(
            spec.scheduler_name
                .non_empty()
                .unwrap_or("default-scheduler"),
        ),
        node: spec.node_name.non_empty().map(|node| pool.text(node)),
        requests: pool.resources(requests),
    };
    if interrupted.is_some_and(|deleted| !pod_end::exited_before(deleted, &status, exit)) {
        pod.put_its_end_down_to_the_delete();
    }
    Ok((meta, Detail::Pod(Box::new(pod))))
}

fn role(meta: &Meta, context: &Context) -> Role {
    let has_app_label = context.app_ids(&meta.labels).next().is_some();
    match meta.labels.get(names::ROLE_LABEL) {
        _ if yunikorn::is_placeholder(meta) => Role::Placeholder,
        Some("driver") if has_app_label => Role::Driver,
        Some("executor") if has_app_label => Role::Executor,
        _ => Role::Other,
    }
}

/// The container that Spark runs in. A pod template may rename it and put a sidecar first, so it is found by an
/// environment variable that Spark always sets.
fn spark_container<'s, 'a>(spec: &'s Spec<'a>, role: Role) -> Option<&'s Container<'a>> {
    let (variable, default_name) = match role {
        Role::Executor => ("SPARK_DRIVER_URL", "spark-kubernetes-executor"),
        _ => ("SPARK_DRIVER_BIND_ADDRESS", "spark-kubernetes-driver"),
    };
    let by_variable = spec
        .containers
        .iter()
        .find(|container| container.variable(variable).is_some());
    by_variable.or_else(|| {
        spec.containers
            .iter()
            .find(|container| &*container.name == default_name)
    })
}

fn uses(meta: &Meta, spec: &Spec, finished: bool, pool: &mut Interner) -> Vec<Use> {
    let mut uses = Vec::new();
    let mut add = |spec: &'static KindSpec, name: Option<&str>| {
        // A finished pod protects nothing. Its groups and its driver ConfigMap still say what belongs to it.
        let matters = |name: &&str| {
            !finished || spec.kind.class.is_group() || names::is_driver_conf_map(name)
        };
        if let Some(name) = name.filter(matters) {
            let used = Use {
                kind: &spec.kind,
                name: pool.text(name),
            };
            if !uses.contains(&used) {
                uses.push(used);
            }
        }
    };
    fn name<'n>(named: &'n Option<Named>) -> Option<&'n str> {
        named.as_ref()?.get()
    }

    let projected = spec.volumes.iter().flat_map(|volume| &volume.projected);
    for volume in spec
        .volumes
        .iter()
        .chain(projected.flat_map(|projected| projected.sources.iter()))
    {
        add(&CONFIG_MAPS, name(&volume.config_map));
        add(&SECRETS, name(&volume.secret));
        add(&CLAIMS, name(&volume.persistent_volume_claim));
    }
    let containers = [
        &spec.containers,
        &spec.init_containers,
        &spec.ephemeral_containers,
    ];
    for container in containers.into_iter().flat_map(|list| list.iter()) {
        let values = container
            .env
            .iter()
            .filter_map(|env| env.value_from.as_deref());
        for source in values.chain(container.env_from.iter()) {
            add(
                &CONFIG_MAPS,
                name(&source.config_map_ref).or(name(&source.config_map_key_ref)),
            );
            add(
                &SECRETS,
                name(&source.secret_ref).or(name(&source.secret_key_ref)),
            );
        }
    }
    for secret in spec.image_pull_secrets.iter() {
        add(&SECRETS, secret.get());
    }
    for group in GROUP_KINDS {
        for key in group.joined_by {
            add(group, meta.labels.get(key));
            add(group, meta.annotation(key).as_deref());
        }
    }
    uses
}
