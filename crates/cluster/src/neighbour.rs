//! Asks a service beside the cluster, such as YuniKorn. No verdict rests on its answer, so it gets one short try.

use std::{error::Error, iter::successors, time::Duration};

use reqwest::{Client, redirect};
use sweeper_core::config::ServiceUrl;
use sweeper_core::model::{Arc, SchedulerView};
use sweeper_core::schedulers::yunikorn_api::{APPLICATIONS_PATH, QUEUES_PATH, view_from};

const ANSWER_WITHIN: Duration = Duration::from_secs(5);
const LARGEST_REPLY_MIB: usize = 128;

/// The error says what was asked, and what went wrong.
pub async fn ask_yunikorn(url: &ServiceUrl) -> Result<Arc<SchedulerView>, String> {
    let ask = async {
        let client = client(url).map_err(cause_of)?;
        let get = |path| get(&client, format!("{url}/{path}"));
        let (queues, applications) = tokio::try_join!(get(QUEUES_PATH), get(APPLICATIONS_PATH))?;
        view_from(&queues, &applications).map(Arc::new)
    };
    (ask.await).map_err(|cause| format!("YuniKorn at {url} could not be read: {cause}"))
}

fn client(url: &ServiceUrl) -> reqwest::Result<Client> {
    // reqwest is built without a TLS provider, and takes the process's. An error means that it is set already.
    #[expect(deprecated, reason = "a provider beside kube's would double the code")]
    let provider = rustls::crypto::ring::default_provider();
    _ = provider.install_default();
    let mut client = Client::builder().timeout(ANSWER_WITHIN);
    if url.is_on_loopback() {
        client = client.no_proxy();
    }
    // So that plain HTTP works on a machine without certificates.
    if !url.is_https() {
        client = client.tls_certs_only([]);
    }
    client.redirect(redirect::Policy::none()).build()
}

async fn get(client: &Client, url: String) -> Result<Vec<u8>, String> {
    let (mut reply, mut body) = (client.get(url).send().await.map_err(cause_of)?, Vec::new());
    if !reply.status().is_success() {
        return Err(format!("it answered {}", reply.status()));
    }
    while let Some(chunk) = reply.chunk().await.map_err(cause_of)? {
        body.extend_from_slice(&chunk);
        if body.len() > LARGEST_REPLY_MIB << 20 {
            return Err(format!(
                "its reply is over the limit of {LARGEST_REPLY_MIB} MiB"
            ));
        }
    }
    Ok(body)
}

/// The outer errors only say that a request failed.
fn cause_of(error: reqwest::Error) -> String {
    let causes = successors(Some(&error as &dyn Error), |it| (*it).source());
    causes.last().map(ToString::to_string).unwrap_or_default()
}
