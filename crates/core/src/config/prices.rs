//! What resources cost by the hour. No price is built in.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::values::Amount;
use crate::model::Resources;

const GIB: f64 = (1 << 30) as f64;

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
pub struct Prices(BTreeMap<String, Amount>);

impl Prices {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The hourly cost of an amount in Kubernetes' own unit, such as bytes. A resource without a price costs nothing.
    pub fn an_hour_of(&self, resource: &str, amount: f64) -> f64 {
        let is_in_bytes = ["memory", "storage", "ephemeral-storage"].contains(&resource)
            || resource.starts_with("hugepages-");
        let units = if is_in_bytes { amount / GIB } else { amount };
        self.0.get(resource).map_or(0.0, |price| price.0 * units)
    }

    pub fn an_hour_of_all(&self, resources: &Resources) -> f64 {
        let each = resources.iter();
        each.fold(0.0, |sum, (name, it)| {
            sum + self.an_hour_of(name, it.as_f64())
        })
    }
}
