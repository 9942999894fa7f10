//! The URL of Prometheus, Alertmanager or YuniKorn.

use url::{Host, Url};

use super::values::from_text;

#[derive(Clone, Debug, derive_more::Display)]
#[display("{}", _0.as_str().trim_end_matches('/'))]
pub struct ServiceUrl(Url);

from_text!(
    ServiceUrl,
    "An http:// or https:// URL.",
    "^https?://[^@?#]+$"
);

impl ServiceUrl {
    pub fn is_https(&self) -> bool {
        self.0.scheme() == "https"
    }

    pub fn is_on_loopback(&self) -> bool {
        match self.0.host() {
            Some(Host::Ipv4(address)) => address.is_loopback(),
            Some(Host::Ipv6(address)) => address.is_loopback(),
            host => host == Some(Host::Domain("localhost")),
        }
    }

    // No message quotes the text, which may hold a password.
    fn parse(text: &str) -> Result<Self, String> {
        let url = Url::parse(text).ok();
        let url = url.filter(|it| ["http", "https"].contains(&it.scheme()));
        let url = url.ok_or("write the URL as http://HOST:PORT or https://HOST:PORT")?;
        match may_hold_credentials(&url) {
            true => Err("this URL is printed and logged, so it takes no `@`, `?` or `#`".into()),
            false => Ok(Self(url)),
        }
    }
}

/// Whether the URL has a user, a query or a fragment. Configured URLs are printed and logged, so those are refused.
pub(super) fn may_hold_credentials(url: &Url) -> bool {
    let has_user = !url.username().is_empty() || url.password().is_some();
    has_user || url.query().is_some() || url.fragment().is_some()
}
