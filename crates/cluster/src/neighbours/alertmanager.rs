//! Posts alerts to Alertmanager.

use serde_json::{Value, json};
use sweeper_core::config::{Access, ServiceUrl};

use super::client::{Neighbour, answer_to};

const ALERTS_A_REQUEST: usize = 200;

/// Sends the alerts in several requests if there are many, and stops at the first that fails.
pub async fn send_alerts(
    url: &ServiceUrl,
    access: Access<'_>,
    alerts: &[Value],
) -> Result<(), String> {
    let alertmanager = Neighbour::new(url, access)?;
    for some in alerts.chunks(ALERTS_A_REQUEST) {
        let body = json!(some).to_string();
        answer_to(alertmanager.post("api/v2/alerts", "application/json", body)).await?;
    }
    Ok(())
}
