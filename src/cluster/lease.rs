//! The Lease: where replicas agree on a leader, and where a person pulls the emergency stop.

use k8s_openapi::api::coordination::v1::Lease;

use super::{Api, Call, Failure, NamespacedName};

pub const PAUSE_ANNOTATION: &str = "spark-sweeper/paused";

#[derive(Clone, Debug)]
pub struct LeaseRef {
    pub name: NamespacedName,
    /// Named with `--lease`. The default one is obeyed only where the rights to read it were given.
    required: bool,
}

impl LeaseRef {
    pub fn new(named: Option<NamespacedName>) -> Self {
        Self {
            required: named.is_some(),
            name: named.unwrap_or_else(NamespacedName::installed),
        }
    }

    pub fn collection(&self) -> String {
        format!(
            "/apis/coordination.k8s.io/v1/namespaces/{}/leases",
            self.name.namespace
        )
    }

    pub fn path(&self) -> String {
        format!("{}/{}", self.collection(), self.name.name)
    }

    pub async fn read(
        &self,
        api: &Api,
        adjust: fn(Call) -> Call,
    ) -> Result<Option<Lease>, Failure> {
        match api
            .json::<Lease>(&adjust(Call::new("get", self.path())))
            .await
        {
            Ok(lease) if lease.metadata.name.as_ref() == Some(&self.name.name) => Ok(Some(lease)),
            Ok(_) => Err(Failure::Invalid("the reply is not that Lease".to_owned())),
            Err(Failure::NotFound { .. }) => Ok(None),
            Err(failure) => Err(failure),
        }
    }

    /// The reason of the pause, if there is one.
    pub async fn pause(&self, api: &Api) -> Result<Option<String>, Failure> {
        match self.read(api, |call| call).await {
            Err(failure) if failure.is_forbidden() && !self.required => Ok(None),
            lease => Ok(lease?.as_ref().and_then(pause_of)),
        }
    }
}

pub fn pause_of(lease: &Lease) -> Option<String> {
    lease
        .metadata
        .annotations
        .as_ref()?
        .get(PAUSE_ANNOTATION)
        .cloned()
}
