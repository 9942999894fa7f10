//! Asks YuniKorn for its queues and its apps.

use sweeper_core::config::{Access, ServiceUrl};
use sweeper_core::model::{Arc, SchedulerView};
use sweeper_core::schedulers::yunikorn_api::{APPLICATIONS_PATH, QUEUES_PATH, view_from};

use super::client::{Neighbour, answer_to};

/// The error says what was asked, and what went wrong.
pub async fn ask_yunikorn(url: &ServiceUrl) -> Result<Arc<SchedulerView>, String> {
    let ask = async {
        let yunikorn = Neighbour::new(url, Access::default())?;
        let get = |path| answer_to(yunikorn.get(path));
        let (queues, applications) = tokio::try_join!(get(QUEUES_PATH), get(APPLICATIONS_PATH))?;
        view_from(&queues, &applications).map(Arc::new)
    };
    (ask.await).map_err(|cause| format!("YuniKorn at {url} could not be read: {cause}"))
}
