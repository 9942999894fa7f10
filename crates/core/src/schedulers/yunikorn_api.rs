//! The replies of YuniKorn's REST API.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::model::{APPLICATIONS, Capacity, PODS, Quantity, Queue, QueueId, SchedulerView, Text};
use crate::parse_error::in_plain_words;

pub const NAME: &str = "yunikorn";
pub const QUEUES_PATH: &str = "ws/v1/partition/default/queues";
pub const APPLICATIONS_PATH: &str = "ws/v1/partition/default/applications/active";

type Amounts = BTreeMap<String, i64>;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct QueueReply {
    queuename: String,
    status: Option<String>,
    max_resource: Option<Amounts>,
    allocated_resource: Option<Amounts>,
    max_running_apps: Option<i64>,
    running_apps: Option<i64>,
    children: Option<Vec<QueueReply>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ApplicationReply {
    #[serde(rename = "applicationID")]
    id: String,
    queue_name: String,
}

/// The error names the reply that could not be read.
pub fn view_from(queues: &[u8], applications: &[u8]) -> Result<SchedulerView, String> {
    let unreadable = |path| {
        move |cause| {
            format!(
                "its reply to {path} is unreadable: {}",
                in_plain_words(&cause)
            )
        }
    };
    let root = serde_json::from_slice(queues).map_err(unreadable(QUEUES_PATH))?;
    let applications: Option<Vec<ApplicationReply>> =
        serde_json::from_slice(applications).map_err(unreadable(APPLICATIONS_PATH))?;
    let placed = |it: ApplicationReply| (it.id.into(), it.queue_name.to_lowercase().into());
    let mut view = SchedulerView {
        queue_of_app: applications.into_iter().flatten().map(placed).collect(),
        queues: Vec::new(),
    };
    let mut pending: Vec<(QueueReply, _)> = vec![(root, None)];
    while let Some((mut reply, parent)) = pending.pop() {
        let (children, queue) = (reply.children.take(), reply.into_queue(parent));
        let children = children.into_iter().flatten();
        pending.extend(children.map(|it| (it, Some(queue.id.clone()))));
        view.queues.push(queue);
    }
    Ok(view)
}

impl QueueReply {
    fn into_queue(self, parent: Option<QueueId>) -> Queue {
        let most_apps = self.max_running_apps.filter(|most| *most > 0);
        let capacity = Capacity::from_iter(quantities(self.max_resource, most_apps));
        let mut queue = Queue {
            id: QueueId::new(NAME, &self.queuename.to_lowercase().into()),
            is_closed: self.status.is_some_and(|it| it == "Stopped"),
            parent,
            ..Queue::default()
        };
        for (name, amount) in quantities(self.allocated_resource, self.running_apps) {
            if capacity.contains_key(&name) || ![PODS, APPLICATIONS].contains(&name) {
                queue.reserved.add_one(&name, amount);
            }
        }
        queue.capacity = Some(capacity).filter(|it| !it.is_empty());
        queue
    }
}

/// The amounts under Kubernetes' names, and the number of apps as one more resource. YuniKorn counts CPU as `vcore`, in
/// thousandths.
fn quantities(
    amounts: Option<Amounts>,
    apps: Option<i64>,
) -> impl Iterator<Item = (Text, Quantity)> {
    let apps = apps.map(|number| (APPLICATIONS.to_string(), number));
    amounts
        .into_iter()
        .flatten()
        .chain(apps)
        .map(|(name, amount)| {
            let amount = u64::try_from(amount).unwrap_or(0);
            match &*name {
                "vcore" => ("cpu".into(), Quantity::ONE.share(amount, 1000)),
                _ => (name.into(), Quantity::ONE.times(amount)),
            }
        })
}
