//! Pods: their role, how they ended, and what they use and request.

use itertools::{Itertools, chain};

use super::builtin::{CLAIM, CONFIG_MAP, SECRET};
use super::pod_json::{Container, Named, PodJson, Spec, Status};
use super::raw::{self, Meta};
use super::spec::{Context, Decoded, KindSpec};
use super::{intern::Interner, trouble::trouble};
use crate::model::{Class, Detail, Kind, Phase, Pod, RarePodFields};
use crate::model::{Role, Use, names, share, share_list};
use crate::{config::run_of, schedulers::SCHEDULERS};

pub const POD: &Kind = &Kind::core(Class::Pod, "Pod", "pods");
pub static PODS: KindSpec = KindSpec::new(*POD, decode);

fn decode<'a>(json: &'a [u8], context: &mut Context) -> Decoded<'a> {
    let (meta, spec, status): (_, Spec, Status) = raw::parts(json)?;
    let (role, pool) = (role(&meta, context), &mut context.pool);
    let phase = match &*status.phase {
        "Pending" => Phase::Pending,
        "Running" => Phase::Running,
        "Succeeded" => Phase::Succeeded,
        "Failed" => Phase::Failed,
        _ => Phase::Unknown,
    };
    let finished = matches!(phase, Phase::Succeeded | Phase::Failed);
    let container = spark_container(&spec, role);
    let mut statuses = status.container_statuses.iter();
    let whole = PodJson {
        meta: &meta,
        spec: &spec,
        status: &status,
        container,
        spark: container.and_then(|spark| statuses.find(|it| *it.name == *spark.name)),
    };
    // Waits count from the Spark container's end, so this one time in a status must be legible.
    if role != Role::Other && whole.exit().is_some_and(|it| it.finished_at.is_garbled()) {
        return Err(serde::de::Error::custom(raw::NOT_A_TIME));
    }
    let (ended, end_is_estimated) = match finished {
        true => whole.end(json)?,
        false => (None, false),
    };
    let may_be_a_driver = matches!(role, Role::Driver | Role::Other);
    let interrupted = (whole.deleted_before_its_end(ended)).filter(|_| may_be_a_driver && finished);
    let is_stopping = may_be_a_driver && !finished && meta.deletion_timestamp.0.is_some();
    let driver_url = container.and_then(|container| container.variable("SPARK_DRIVER_URL"));
    let volumes = || spec.volumes.iter();
    let conf_volume = volumes().find(|volume| volume.name.starts_with("spark-conf-volume"));
    let conf_map = conf_volume.and_then(|volume| Named::get(&volume.config_map));
    let scheduler = spec.scheduler_name.non_empty();
    let uses = uses(&meta, &spec, finished, pool);
    let needs = whole.needs(finished, pool);
    let mut pod = Pod {
        role,
        phase,
        started: status.start_time.0,
        ended: ended.max(interrupted),
        end_is_estimated,
        deleted_unfinished: is_stopping || interrupted.is_some(),
        all_containers_ended: whole.all_containers_ended(),
        exit_code: whole.exit().and_then(|exit| exit.exit_code),
        exited_for_good: whole.exited_for_good(),
        driver_was_a_pod: role == Role::Executor
            && driver_url.is_some_and(names::points_at_driver_service),
        conf_map: conf_map.map(|name| pool.text(name)),
        uses: share_list(&mut pool.uses, uses),
        node: spec.node_name.non_empty().map(|node| pool.text(node)),
        needs: share(&mut pool.needs, needs),
        queued_by_kueue: false,
        released: false,
        nudges: 0,
        rare: share(&mut pool.rare_of_pods, RarePodFields::default()),
    };
    let ephemeral = volumes().filter(|volume| volume.ephemeral.is_some());
    let may_have_a_twin = role == Role::Driver && !finished;
    let lists = context
        .policy
        .lists_of_run_labels()
        .filter(|_| may_have_a_twin);
    let runs = lists.filter_map(|keys| run_of(keys, |key| meta.labels.get(key)));
    let runs = Vec::from_iter(runs.unique());
    let mut rare = RarePodFields {
        scheduler: pool.text(scheduler.unwrap_or("default-scheduler")),
        trouble: trouble(role, phase, whole, pool).map(Box::new),
        may_set_a_regex: crate::mask::may_set_a_regex(json),
        ephemeral_volumes: ephemeral.map(|volume| pool.text(&volume.name)).collect(),
        is_gated: !spec.scheduling_gates.is_empty(),
        runs: runs.into(),
        ..RarePodFields::default()
    };
    for scheduler in SCHEDULERS {
        scheduler.read_pod(&meta, &mut pod, &mut rare, pool);
    }
    pod.rare = share(&mut pool.rare_of_pods, rare);
    if interrupted.is_some_and(|deleted| !whole.exited_before(deleted)) {
        pod.put_its_end_down_to_the_delete();
    }
    Ok((meta, Detail::Pod(Box::new(pod))))
}

fn role(meta: &Meta, context: &Context) -> Role {
    let has_app_label = context.app_ids(&meta.labels).next().is_some();
    match meta.labels.get(names::ROLE_LABEL) {
        _ if SCHEDULERS.iter().any(|it| it.is_placeholder(meta)) => Role::Placeholder,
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
    let containers = || spec.containers.iter();
    let by_variable = containers().find(|it| it.variable(variable).is_some());
    by_variable.or_else(|| containers().find(|it| it.name == default_name))
}

fn uses(meta: &Meta, spec: &Spec, finished: bool, pool: &mut Interner) -> Vec<Use> {
    let mut uses = Vec::<Use>::new();
    let mut add = |kind: &'static Kind, name: Option<&str>| {
        // A finished pod protects nothing. Its groups and its driver ConfigMap still say what belongs to it.
        if let Some(name) = name
            && (!finished || kind.class.is_group() || names::is_driver_conf_map(name))
            && !uses.iter().any(|it| it.name == name && it.kind == kind)
        {
            let name = pool.text(name);
            uses.push(Use { kind, name });
        }
    };
    let projected = spec.volumes.iter().flat_map(|volume| &volume.projected);
    for volume in chain(&*spec.volumes, projected.flat_map(|it| it.sources.iter())) {
        add(CONFIG_MAP, Named::get(&volume.config_map));
        add(SECRET, Named::get(&volume.secret));
        add(CLAIM, Named::get(&volume.persistent_volume_claim));
    }
    for container in spec.all_containers().chain(&*spec.ephemeral_containers) {
        let values = container.env.iter().flat_map(|it| it.value_from.as_deref());
        for source in values.chain(container.env_from.iter()) {
            let either = |whole, key| Named::get(whole).or(Named::get(key));
            let config_map = either(&source.config_map_ref, &source.config_map_key_ref);
            add(CONFIG_MAP, config_map);
            add(SECRET, either(&source.secret_ref, &source.secret_key_ref));
        }
    }
    for secret in spec.image_pull_secrets.iter() {
        add(SECRET, secret.name());
    }
    for scheduler in SCHEDULERS {
        let kinds = scheduler.kinds().iter().map(|spec| &spec.kind);
        for group in kinds.filter(|kind| kind.class.is_group()) {
            for key in scheduler.joined_by() {
                add(group, meta.labels.get(key));
                add(group, meta.annotation(key).as_deref());
            }
        }
    }
    uses
}
