//! Paged lists and reads by name, decoded into records as the bytes arrive.

use std::cell::RefCell;

use http::StatusCode;
use kube::api::ListParams;
use sweeper_core::config::Policy;
use sweeper_core::kinds::{Decoder, Undecodable};
use sweeper_core::model::{Arc, Class, Object, Text, Time};

use super::{Api, Call, Endpoint, Failure, Reply};

pub const PAGE_SIZE: u32 = 500;
/// How often a list starts over after its `continue` token has expired.
const RESTARTS: usize = 3;

/// Sets the `continue` token of `params` to `next`, from the last reply. Returns false if there is no next page.
pub fn turn_page(params: &mut ListParams, next: Option<String>) -> Result<bool, Failure> {
    if next.is_some() && next == params.continue_token {
        return Err(Failure::invalid("the server sends the same page again"));
    }
    params.continue_token = next;
    Ok(params.continue_token.is_some())
}

/// A whole list, or one page of it.
pub struct Items {
    pub objects: Vec<Arc<Object>>,
    pub undecodable: Vec<Undecodable>,
    /// The server's time at the first page.
    pub date: Time,
    /// The resourceVersion to start a watch from, so that it misses nothing.
    pub version: Option<String>,
    next_page: Option<String>,
}

impl Items {
    fn at(date: Time) -> Self {
        Self {
            objects: Vec::new(),
            undecodable: Vec::new(),
            date,
            version: None,
            next_page: None,
        }
    }
}

/// Called with each decoded record. To save memory, it may return an equal one that already exists.
pub type Reuse<'a> = dyn Fn(Arc<Object>) -> Arc<Object> + 'a;

pub struct Reader<'a> {
    api: &'a Api,
    decoder: RefCell<Decoder<'a>>,
    policy: &'a Policy,
    reuse: &'a Reuse<'a>,
}

impl<'a> Reader<'a> {
    pub fn new(api: &'a Api, policy: &'a Policy) -> Self {
        Self {
            api,
            decoder: RefCell::new(Decoder::for_server(policy)),
            policy,
            reuse: &|object| object,
        }
    }

    pub fn reusing(self, reuse: &'a Reuse<'a>) -> Self {
        Self { reuse, ..self }
    }

    /// All of a kind in one namespace, or with `None` in all. A single Namespace is read by its name.
    pub async fn list_in_scope(
        &self,
        endpoint: &Endpoint,
        scope: Option<&Text>,
        progress: &dyn Fn(usize),
    ) -> Result<Items, Failure> {
        let Some(name) = scope.filter(|_| endpoint.kind.class == Class::Namespace) else {
            let namespace = scope.map(Text::as_str);
            return self.list(endpoint, namespace, None, progress).await;
        };
        let mut items = Items::at(self.api.clock.now().unwrap_or(Time::LATEST));
        match self.get(endpoint, name, name).await {
            Err(failure) if failure.is_forbidden() && !self.policy.needs_namespace_objects() => {}
            Ok(None) => tracing::warn!(namespace = name.as_str(), "this namespace does not exist"),
            found => items.objects.extend(found?),
        }
        Ok(items)
    }

    /// A consistent list, whole or not at all. `progress` is told the size of each page.
    pub async fn list(
        &self,
        endpoint: &Endpoint,
        namespace: Option<&str>,
        selector: Option<&str>,
        progress: &dyn Fn(usize),
    ) -> Result<Items, Failure> {
        let (mut list, mut restarts) = (None::<Items>, 0);
        let mut params = ListParams::default().limit(PAGE_SIZE);
        params.label_selector = selector.map(str::to_owned);
        loop {
            let call = Call::list(&endpoint.collection(namespace), &params).of_kind(endpoint.kind);
            let read = async |reply| self.page(endpoint, reply).await;
            let mut page = match self.api.call(&call, read).await {
                Err(expired) if expired.is(StatusCode::GONE) && restarts < RESTARTS => {
                    (list, params.continue_token, restarts) = (None, None, restarts + 1);
                    continue;
                }
                page => page?,
            };
            let goes_on = turn_page(&mut params, page.next_page.take())?;
            progress(page.objects.len());
            if let Some(mut earlier) = list {
                earlier.objects.append(&mut page.objects);
                earlier.undecodable.append(&mut page.undecodable);
                page = earlier;
            }
            if !goes_on {
                return Ok(page);
            }
            list = Some(page);
        }
    }

    async fn page(&self, endpoint: &Endpoint, mut reply: Reply) -> Result<Items, Failure> {
        let mut page = Items::at(reply.date()?);
        let take = |json: &[u8]| {
            match endpoint.decode(&self.decoder, json) {
                Ok(record) => page.objects.extend(record.map(self.reuse)),
                Err(item) => page.undecodable.push(item),
            }
            Ok::<_, Failure>(())
        };
        let list = reply.read_page(take).await?;
        page.next_page = list.next_page().map(str::to_owned);
        page.version = list.version().map(str::to_owned);
        Ok(page)
    }

    /// `None` only if the server says that this very object does not exist.
    pub async fn get(
        &self,
        endpoint: &Endpoint,
        namespace: &str,
        name: &str,
    ) -> Result<Option<Arc<Object>>, Failure> {
        let call = Call::get(&endpoint.collection(Some(namespace)), name).of_kind(endpoint.kind);
        let read = async |mut reply: Reply| {
            let json = reply.bytes().await?;
            serde_json::from_slice::<serde::de::IgnoredAny>(&json)?;
            match endpoint.decode(&self.decoder, &json) {
                Ok(Some(record)) if record.name == name && record.namespace == namespace => {
                    Ok(record)
                }
                Ok(_) => Err(Failure::invalid("the reply is another object")),
                Err(item) => Err(Failure::Invalid(item.to_string())),
            }
        };
        match self.api.call(&call, read).await {
            Err(Failure::NotFound { name: missing }) if missing.as_deref() == Some(name) => {
                Ok(None)
            }
            result => result.map(Some),
        }
    }
}
