//! The part of `check` that is about the archive.

use super::{Error, terminal::print};
use crate::{
    archive::Store,
    config::{Backend, Policy},
    text::printable,
};

/// It only lists, since `check` changes nothing.
pub async fn check_archive(policy: &Policy) -> Result<bool, Error> {
    let Some(url) = &policy.config.archive.url else {
        return Ok(true);
    };
    let state = match &url.backend {
        Backend::Directory(path) if !path.exists() => {
            Ok("does not exist here. A sweep would make it")
        }
        _ => async { Store::open(url)?.probe().await }
            .await
            .map(|()| "can be read"),
    };
    print(|out| match &state {
        Ok(state) => writeln!(out, "\nThe archive {url} {state}."),
        Err(cause) => writeln!(
            out,
            "\nThe archive {url} cannot be read: {}",
            printable(&cause.to_string())
        ),
    })?;
    Ok(state.is_ok())
}
