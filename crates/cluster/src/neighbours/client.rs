//! An HTTP client for one service. Each new client reads the credential files again, so rotated ones take effect.

use std::{error::Error, io::Read, iter::successors, path::Path, time::Duration};

use http::header::{AUTHORIZATION, CONTENT_TYPE, HeaderMap, HeaderName, HeaderValue};
use reqwest::{Certificate, Client, RequestBuilder, redirect};
use sweeper_core::config::{Access, ServiceUrl};
use sweeper_core::text;

const ANSWER_WITHIN: Duration = Duration::from_secs(4);
const LARGEST_REPLY_MIB: usize = 128;
const LARGEST_FILE: u64 = 1 << 20;

pub struct Neighbour<'a> {
    url: &'a ServiceUrl,
    client: Client,
}

impl<'a> Neighbour<'a> {
    pub fn new(url: &'a ServiceUrl, access: Access) -> Result<Self, String> {
        // reqwest is built without a TLS provider, and takes the process's. An error means that it is set already.
        #[expect(deprecated, reason = "a provider beside kube's would double the code")]
        let provider = rustls::crypto::ring::default_provider();
        _ = provider.install_default();
        let mut client = Client::builder().default_headers(headers(&access)?);
        if url.is_on_loopback() {
            client = client.no_proxy();
        }
        if !url.is_https() {
            // So that plain HTTP works on a machine without certificates.
            client = client.tls_certs_only([]);
        } else if let Some(path) = access.ca_file {
            let found = Certificate::from_pem_bundle(content_of(path)?.as_bytes()).ok();
            let found = found.filter(|it| !it.is_empty());
            let none = || format!("{} has no PEM certificate", path.display());
            client = client.tls_certs_only(found.ok_or_else(none)?);
        }
        // A redirect would take the credentials elsewhere.
        let client = client.redirect(redirect::Policy::none());
        let client = client.timeout(ANSWER_WITHIN).build().map_err(cause_of)?;
        Ok(Self { url, client })
    }

    pub fn get(&self, path: &str) -> RequestBuilder {
        self.client.get(format!("{}/{path}", self.url))
    }

    pub fn post(&self, path: &str, content_type: &str, body: String) -> RequestBuilder {
        let request = self.client.post(format!("{}/{path}", self.url));
        request.header(CONTENT_TYPE, content_type).body(body)
    }
}

fn headers(access: &Access) -> Result<HeaderMap, String> {
    let secret = |prefix: &str, path: &Path| {
        let value = HeaderValue::try_from(format!("{prefix}{}", content_of(path)?));
        let mut value = value.map_err(|_| format!("{} is not one line of text", path.display()))?;
        value.set_sensitive(true);
        Ok::<_, String>(value)
    };
    let mut headers = HeaderMap::new();
    if let Some(path) = access.token_file {
        headers.insert(AUTHORIZATION, secret("Bearer ", path)?);
    }
    for (name, path) in access.header_files.into_iter().flatten() {
        let name = HeaderName::try_from(&name.0).map_err(|cause| cause.to_string())?;
        headers.insert(name, secret("", path)?);
    }
    Ok(headers)
}

fn content_of(path: &Path) -> Result<String, String> {
    let mut content = String::new();
    let read = text::open(path).and_then(|it| it.take(LARGEST_FILE).read_to_string(&mut content));
    match (read, content.trim()) {
        (Err(cause), _) => Err(format!("{}: {cause}", path.display())),
        (_, "") => Err(format!("{} is empty", path.display())),
        (_, content) => Ok(content.to_owned()),
    }
}

pub async fn answer_to(request: RequestBuilder) -> Result<Vec<u8>, String> {
    let (mut reply, mut body) = (request.send().await.map_err(cause_of)?, Vec::new());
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

/// The innermost cause. The outer errors only say that a request failed.
fn cause_of(error: reqwest::Error) -> String {
    let causes = successors(Some(&error as &dyn Error), |it| (*it).source());
    causes.last().map(ToString::to_string).unwrap_or_default()
}
