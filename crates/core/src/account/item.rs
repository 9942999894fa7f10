//! One object's line in the account: what it holds or waits for, and in which state.

use std::{cell::LazyCell, collections::BTreeMap};

use foldhash::HashSet;
use itertools::{Itertools, chain};

use super::state::State;
use crate::model::{Arc, Class, Coverage, Holding, Holdings, Mode, Namespace, Object};
use crate::model::{
    QueueId, Reason, Resources, Status, Text, Time, Verdict, Wish, share, share_list,
};
use crate::schedulers::{self, quota::Quotas};
use crate::{decide::App, plan::Plan};

#[derive(Clone, Debug)]
pub struct Item {
    pub object: Arc<Object>,
    pub state: State,
    /// `None` for what is not Spark's, or is in mode off. That counts in its queues, and in no other sum.
    pub verdict: Option<(Verdict, Reason)>,
    pub team: Option<Text>,
    /// For waste, when it fell out of use. Else when it was made or given its quota.
    pub since: Option<Time>,
    pub due: Option<Time>,
    /// When a sweep will remove it, where that was worked out.
    pub goes: Option<Time>,
    /// In the queues of schedulers.
    pub holds: Holdings,
    /// What ResourceQuotas count for it. That is in no sum but their own.
    pub charges: Holdings,
    /// The queue that it waits in, and what it wants of it.
    pub wants: Option<Arc<Wish>>,
    waste: Option<Arc<Resources>>,
}

impl Item {
    fn new(object: &Arc<Object>, state: State, holds: Holdings, quotas: &Quotas) -> Self {
        let reserved = object.workload().and_then(|workload| workload.reserved);
        Self {
            object: object.clone(),
            state,
            verdict: None,
            team: None,
            since: object.created.max(reserved),
            due: None,
            goes: None,
            holds,
            charges: quotas.charges(object),
            wants: None,
            waste: None,
        }
    }

    /// What it wastes, in queues or else on a node, as far as no other item of its app stands for the same cores.
    /// So the waste of any items can be added up.
    pub fn waste(&self) -> Option<&Resources> {
        self.waste.as_deref()
    }

    /// One for each limit that it counts against.
    pub fn holdings(&self) -> impl Iterator<Item = &Holding> {
        chain(&self.holds, &self.charges)
    }

    /// For sums by queue: the item as each of its queues sees it, where all that it holds there counts.
    pub fn in_each_queue(&self) -> impl Iterator<Item = (QueueId, Self)> {
        self.holdings().map(|held| {
            let mut item = self.clone();
            item.holds = vec![held.clone()].into();
            item.waste = self.is_wasteful().then(|| held.resources.clone());
            (held.queue_id(), item)
        })
    }

    /// The most that any one limit counts for it or, with none, what it takes of its node.
    fn size(&self) -> Option<Arc<Resources>> {
        let held = self.holds.iter().map(|held| held.resources.clone());
        let most = held.reduce(|mut most, other| {
            Arc::make_mut(&mut most).raise_to(&other);
            most
        });
        let pod = self.object.pod().filter(|pod| pod.is_on_a_node());
        (most.or_else(|| Some(pod?.needs.requests.clone()))).filter(|it| !it.is_empty())
    }

    fn is_wasteful(&self) -> bool {
        self.state.is_waste() && self.verdict.is_some()
    }

    /// Whether it adds to any sum.
    fn counts(&self) -> bool {
        self.holdings().next().is_some()
            || self.waste.is_some()
            || self.wants.is_some()
            || self.state == State::Leaked
            || matches!(self.verdict, Some((Verdict::Suspect, _)))
    }
}

/// One copy of each amount, for items that are kept for long. Most hold and waste the same as many others.
#[derive(Default)]
pub struct SharedAmounts {
    holdings: HashSet<Holdings>,
    resources: HashSet<Arc<Resources>>,
}

impl SharedAmounts {
    pub fn put_into(&mut self, mut item: Item) -> Item {
        for holdings in [&mut item.holds, &mut item.charges] {
            *holdings = share_list(&mut self.holdings, holdings.to_vec());
        }
        item.waste = (item.waste).map(|it| share(&mut self.resources, Arc::unwrap_or_clone(it)));
        item
    }
}

/// Every item of a namespace that adds to a sum, with its app if it is Spark's. The items of one app are adjacent.
pub fn items<'a>(
    namespace: &'a Namespace,
    plan: &'a Plan,
) -> impl Iterator<Item = (Option<&'a App>, Item)> {
    let follow = follow_local_queues(namespace, plan.coverage());
    let items = items_in_local_queues(namespace, plan.apps_in(&namespace.name), plan.now());
    items.map(move |(app, item)| (app, follow(item)))
}

/// As [`items`], but a Workload waits in its LocalQueue. Where that leads, only the whole namespace can tell.
pub fn items_in_local_queues<'a>(
    namespace: &'a Namespace,
    apps: impl Iterator<Item = &'a App> + Clone,
    now: Time,
) -> impl Iterator<Item = (Option<&'a App>, Item)> {
    let quotas = Quotas::of(namespace, now);
    let has_quotas = !quotas.is_empty();
    let may_count =
        move |it: &&Arc<Object>| has_quotas || it.kind.class.is_group() || it.is_unfinished_pod();
    let findings = apps.clone().flat_map(|app| &app.findings);
    let sparks = findings.map(|finding| &finding.object).filter(may_count);
    let sparks = sparks.map(Arc::as_ptr).sorted_unstable().collect_vec();
    let is_strange = move |it: &&_| sparks.binary_search(&Arc::as_ptr(it)).is_err();
    let candidates = namespace.objects.iter().filter(may_count);
    let holdings = schedulers::holdings_in(namespace);
    let as_stranger = move |it| (None, Item::new(it, State::Other, holdings(it), &quotas));
    let strangers = candidates.filter(is_strange).map(as_stranger);
    let judged = apps.flat_map(|app| items_of_app(app).map(move |item| (Some(app), item)));

    let wants = schedulers::wants_in(namespace);
    judged.chain(strangers).filter_map(move |(app, mut item)| {
        let is_in_grace = matches!(item.verdict, Some((_, Reason::Grace)));
        if item.state != State::Leaked && !is_in_grace && item.object.deleted().is_none() {
            item.wants = wants(&item.object).map(Arc::new);
        }
        item.counts().then_some((app, item))
    })
}

/// Moves a waiter from its LocalQueue to the queue that this leads to.
pub(super) fn follow_local_queues<'a>(
    namespace: &'a Namespace,
    coverage: &'a [Coverage],
) -> impl Fn(Item) -> Item + use<'a> {
    let targets = LazyCell::new(|| schedulers::local_queues(namespace));
    move |mut item| {
        if let Some(Wish { wants, .. }) = item.wants.as_mut().map(Arc::make_mut) {
            let mut read = coverage.iter().filter(|it| it.status == Status::Read);
            let local = (Class::LocalQueue, Some(wants.scheduler));
            if let Some(&target) = targets.get(&wants.queue_id()) {
                wants.queue = target.clone();
            } else if read.any(|it| (it.kind.class, it.kind.scheduler) == local) {
                // No such LocalQueue exists, so it must not pass for a waiter of a ClusterQueue with that name.
                wants.queue = format!("{}/{}", namespace.name, wants.queue).into();
            }
        }
        item
    }
}

/// An item for each finding. Whether it waits depends on the rest of the namespace, so [`items`] adds that.
pub fn items_of_app(app: &App) -> impl Iterator<Item = Item> {
    // One executor that cannot start wastes what it holds itself. The rest of its app is at work.
    let has_a_suspect = (app.suspects()).any(|it| it.reason != Reason::ExecutorCannotStart);
    let stuck_since = app.suspects().filter_map(|suspect| suspect.since).min();
    let mut items = Vec::from_iter(app.findings.iter().map(|finding| {
        let (object, holds) = (&finding.object, finding.holds.clone());
        if app.mode == Mode::Off {
            return Item::new(object, State::by_driver(finding), holds, &app.quotas);
        }
        let mut item = Item::new(
            object,
            State::of(finding, has_a_suspect),
            holds,
            &app.quotas,
        );
        item.verdict = Some((finding.verdict, finding.reason));
        item.team = app.team.clone();
        item.due = finding.due;
        item.goes = finding.goes;
        item.since = match item.state {
            State::Working | State::Other => item.since,
            State::Suspected => item.since.max(stuck_since),
            State::Leaked | State::Soon | State::Kept => finding.since,
        };
        item
    }));
    count_each_core_once(&mut items);
    items.into_iter()
}

/// A Workload or a PodGroup stands for the cores of its app's pods. So a pod counts only beyond what the groups waste,
/// unless the group's own scheduler counts that pod beside the group, as Volcano does. Where the groups of two
/// schedulers stand for the same cores, those of the second count only beyond those of the first.
fn count_each_core_once(items: &mut [Item]) {
    let scheduler_of_group = |it: &Item| {
        let kind = it.object.kind;
        kind.scheduler.filter(|_| kind.class.is_group())
    };
    let mut unused = BTreeMap::<_, Resources>::new();
    for item in items.iter_mut().filter(|it| it.is_wasteful()) {
        item.waste = item.size();
        if let (Some(scheduler), Some(size)) = (scheduler_of_group(item), &item.waste) {
            unused.entry(scheduler).or_default().add(size);
        }
    }
    let groups_first = (items.iter_mut()).sorted_by_key(|it| !it.object.kind.class.is_group());
    for item in groups_first {
        for (&scheduler, unused) in unused.iter_mut().filter(|(_, it)| !it.is_empty()) {
            let is_stood_for = match scheduler_of_group(item) {
                Some(own) => scheduler < own,
                None => item.holds.iter().all(|held| held.scheduler != scheduler),
            };
            if let Some(size) = item.waste.take_if(|_| is_stood_for) {
                item.waste = Some(Arc::new(size.less(unused))).filter(|it| !it.is_empty());
                *unused = unused.less(&size);
            }
        }
    }
}
