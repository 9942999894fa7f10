//! One object's line in the account: what it holds or waits for, and in which state.

use std::collections::HashMap;

use super::{local_queues::LocalQueues, state::State};
use crate::{
    decide::{App, Finding},
    model::{
        Arc, Detail, Holding, Holdings, KUEUE, Mode, Namespace, Object, PodGroup, PodGroupPhase,
        QueueId, Reason, Resources, Text, Time, VOLCANO, Verdict,
    },
    plan::Plan,
};

#[derive(Clone, Debug)]
pub struct Item {
    pub object: Arc<Object>,
    pub state: State,
    /// `None` for what is not Spark's, or is in mode off. That counts in its queue, and in no other sum.
    pub verdict: Option<(Verdict, Reason)>,
    pub team: Option<Text>,
    /// For waste, when it fell out of use. Else when it was made or given its quota.
    pub since: Option<Time>,
    pub due: Option<Time>,
    pub holds: Option<Arc<Holding>>,
    /// What a wasted pod takes of its node, as far as no quota of its app stands for that.
    pub on_node: Option<Arc<Resources>>,
    /// The queue that it waits in, and what it wants of it.
    pub wants: Option<Arc<Holding>>,
}

impl Item {
    fn new(object: &Arc<Object>, state: State, holds: Option<Arc<Holding>>) -> Self {
        let reserved = object.workload().and_then(|workload| workload.reserved);
        Self {
            object: object.clone(),
            state,
            verdict: None,
            team: None,
            since: object.created.max(reserved),
            due: None,
            holds,
            on_node: None,
            wants: None,
        }
    }

    /// What it wastes, in a queue or on a node.
    pub fn waste(&self) -> Option<&Resources> {
        let quota = self.holds.as_ref().map(|held| &held.resources);
        let waste = quota.or(self.on_node.as_ref())?;
        (self.state.is_waste() && self.verdict.is_some()).then_some(&**waste)
    }

    /// Whether it adds to any sum.
    fn counts(&self) -> bool {
        self.holds.is_some()
            || self.on_node.is_some()
            || self.wants.is_some()
            || self.state == State::Leaked
            || matches!(self.verdict, Some((Verdict::Suspect, _)))
    }
}

/// Every item of a namespace that adds to a sum, with its app if it is Spark's. The items of one app are adjacent.
pub fn items<'a>(
    namespace: &'a Namespace,
    plan: &'a Plan,
) -> impl Iterator<Item = (Option<&'a App>, Item)> {
    let local_queues = LocalQueues::new(namespace, plan.coverage());
    let items = items_in_local_queues(namespace, plan.apps_in(&namespace.name));
    items.map(move |(app, item)| (app, local_queues.resolve(item)))
}

/// As [`items`], but a Workload waits in its LocalQueue. Where that leads, only the whole namespace can tell.
pub fn items_in_local_queues<'a>(
    namespace: &'a Namespace,
    apps: impl Iterator<Item = &'a App> + Clone,
) -> impl Iterator<Item = (Option<&'a App>, Item)> {
    let may_count = |object: &Object| object.kind.class.is_group() || object.is_unfinished_pod();
    let findings = apps.clone().flat_map(|app| &app.findings);
    let sparks = findings.filter(|finding| may_count(&finding.object));
    let mut sparks: Vec<_> = sparks.map(|it| Arc::as_ptr(&it.object)).collect();
    sparks.sort_unstable();

    let holdings = Holdings::new(namespace);
    let strangers = namespace.objects.iter().filter(move |object| {
        may_count(object) && sparks.binary_search(&Arc::as_ptr(object)).is_err()
    });
    let strangers = strangers.map(move |it| (None, Item::new(it, State::Other, holdings.of(it))));
    let judged = apps.flat_map(|app| items_of_app(app).map(move |item| (Some(app), item)));

    let waiting = Waiting::new(namespace);
    let all = judged.chain(strangers).map(move |(app, mut item)| {
        let is_leftover =
            item.state == State::Leaked || matches!(item.verdict, Some((_, Reason::Grace)));
        if !is_leftover && item.object.deleted().is_none() {
            item.wants = waiting.wants(&item);
        }
        (app, item)
    });
    all.filter(|(_, item)| item.counts())
}

/// An item for each finding. Whether it waits depends on the rest of the namespace, so [`items`] adds that.
pub fn items_of_app(app: &App) -> impl Iterator<Item = Item> {
    let has_a_suspect = app.suspects().next().is_some();
    let stuck_since = app.suspects().filter_map(|suspect| suspect.since).min();
    let state_of = move |finding: &Finding| State::of(finding, has_a_suspect);

    // A Workload holds quota for pods that show none themselves. To count no core twice, a pod counts on its node
    // only once its app's pods have used up what its app's groups waste.
    let mut unused_quota = Resources::default();
    let groups = app
        .findings
        .iter()
        .filter(|it| it.object.kind.class.is_group());
    let wasted = groups.filter(|group| state_of(group).is_waste());
    wasted
        .flat_map(|group| &group.holds)
        .for_each(|held| unused_quota.add(&held.resources));

    app.findings.iter().map(move |finding| {
        let (object, holds) = (&finding.object, finding.holds.clone());
        if app.mode == Mode::Off {
            return Item::new(object, State::by_driver(finding), holds);
        }
        let mut item = Item::new(object, state_of(finding), holds);
        item.verdict = Some((finding.verdict, finding.reason));
        item.team = app.team.clone();
        item.due = finding.due;
        item.since = match item.state {
            State::Working | State::Other => item.since,
            State::Suspected => item.since.max(stuck_since),
            State::Leaked | State::Soon | State::Kept => finding.since,
        };
        if item.state.is_waste()
            && item.holds.is_none()
            && let Some(pod) = object
                .pod()
                .filter(|pod| pod.node.is_some() && !pod.requests.is_empty())
        {
            item.on_node = match unused_quota.is_empty() {
                true => Some(pod.requests.clone()),
                false => Some(pod.requests.less(&unused_quota))
                    .filter(|it| !it.is_empty())
                    .map(Arc::new),
            };
            unused_quota = unused_quota.less(&pod.requests);
        }
        item
    })
}

/// What it takes to tell whether a Workload or a PodGroup waits, and where.
struct Waiting<'a> {
    /// By the name of a Volcano group: what its pods that have no node yet request together.
    unscheduled: HashMap<&'a str, Resources>,
}

impl<'a> Waiting<'a> {
    fn new(namespace: &'a Namespace) -> Self {
        let mut unscheduled: HashMap<_, Resources> = HashMap::new();
        let present = namespace.objects.iter().filter(|it| it.deleted().is_none());
        let pods = present.filter_map(|object| object.pod());
        for pod in pods.filter(|pod| pod.node.is_none() && !pod.is_finished()) {
            if let Some(group) = pod.volcano_group() {
                unscheduled
                    .entry(group.name.as_str())
                    .or_default()
                    .add(&pod.requests);
            }
        }
        Self { unscheduled }
    }

    fn wants(&self, item: &Item) -> Option<Arc<Holding>> {
        let (queue, resources) = match &item.object.detail {
            Detail::Workload(workload) => {
                let wants = workload.wants.clone()?;
                (QueueId::new(KUEUE, &workload.local_queue), wants)
            }
            Detail::PodGroup(group) => (
                QueueId::new(VOLCANO, &group.queue),
                self.wanted_by(item, group)?,
            ),
            _ => return None,
        };
        Some(Arc::new(Holding {
            scheduler: queue.scheduler,
            queue: queue.name,
            resources,
        }))
    }

    /// The part of its minimum that it still lacks pods for or, with none, what its unscheduled pods request.
    fn wanted_by(&self, item: &Item, group: &PodGroup) -> Option<Arc<Resources>> {
        let pods = self.unscheduled.get(item.object.name.as_str());
        let minimum = match group.phase {
            PodGroupPhase::Pending => Some(&group.min_resources),
            PodGroupPhase::Inqueue if pods.is_some() => {
                item.holds.as_ref().map(|held| &held.resources)
            }
            _ => return None,
        };
        let minimum = minimum.filter(|it| !it.is_empty()).cloned();
        Some(minimum.unwrap_or_else(|| Arc::new(pods.cloned().unwrap_or_default())))
    }
}
