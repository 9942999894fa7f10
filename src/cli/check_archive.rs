//! The part of `check` that is about the archive.

use sweeper_archive::Store;
use sweeper_core::{
    config::{Backend, Policy},
    text::printable,
};

use super::{Error, terminal::print};

pub async fn check_archive(policy: &Policy) -> Result<bool, Error> {
    let Some(url) = &policy.config.archive.url else {
        return Ok(true);
    };
    let missing_folders = match &url.backend {
        Backend::Directory(path) => Vec::from_iter(path.ancestors().take_while(|it| !it.exists())),
        _ => Vec::new(),
    };
    let proof = async { Store::open_to_write(url)?.prove_writable().await }.await;
    // `check` leaves things as it found them. Only an empty folder can be removed in this way.
    for folder in &missing_folders {
        _ = std::fs::remove_dir(folder);
    }
    print(|out| match &proof {
        Ok(()) if missing_folders.is_empty() => {
            writeln!(out, "\nThe archive {url} can be written.")
        }
        Ok(()) => writeln!(
            out,
            "\nThe archive {url} does not exist here. It can be written, and a sweep would make it."
        ),
        Err(cause) => writeln!(
            out,
            "\nThe archive {url} cannot be written: {}",
            printable(&cause.to_string())
        ),
    })?;
    Ok(proof.is_ok())
}
